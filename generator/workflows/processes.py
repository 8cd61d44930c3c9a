"""Other processes, started afresh on every system, which leave Ctrl+C to the one that started them."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from types import ModuleType
from typing import TypeVar, cast

T = TypeVar("T")


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start(process: BaseProcess) -> None:
    with _without_the_script(), _deaf_to_interrupts():
        process.start()


class Helper:
    """A second process, for one job. It calls `get_ready` while the caller is still working out the job."""

    def __init__(self, get_ready: Callable[[], object]) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_help, args=(get_ready, theirs), daemon=True)
        with theirs, suppress(OSError):
            # A daemon may have no processes of its own.
            if all_cores() > 1 and not multiprocessing.current_process().daemon:
                start(self._process)

    def meanwhile(self, job: Callable[[], T]) -> Callable[[], T]:
        """Hands `job` over, and gives a function that waits for its result.

        With no second process, or if that fails in any way, the function does the job itself. So an error is raised
        as it would be here.
        """

        def result() -> T:
            with suppress(EOFError, OSError):
                return cast(T, self._pipe.recv())
            return job()

        with suppress(OSError):
            self._pipe.send(job)
        return result

    def close(self) -> None:
        if self._process.pid:
            self._process.terminate()
            self._process.join()
        self._pipe.close()


def _help(get_ready: Callable[[], object], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Drawing makes many small objects and few cycles.
    gc.set_threshold(200_000, 50, 100)
    with suppress(Exception):
        get_ready()
        job = pipe.recv()
        pipe.send(job())


@contextmanager
def _without_the_script() -> Iterator[None]:
    """A new process would first run the caller's script again, which would then need a `__main__` guard."""
    script = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = script


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A worker inherits this, so Ctrl+C gets no traceback from one that is still starting."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
