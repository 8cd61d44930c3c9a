"""Other processes, started afresh on every system, which leave Ctrl+C to the one that started them."""

import gc
import multiprocessing
import os
import pickle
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


@contextmanager
def meanwhile(job: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Starts `job` in a process that ends with the block, and gives a function that waits for its result.

    If that process fails in any way, the function does the job itself, so an error is raised as it would be here.
    """
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)

    def result() -> T:
        with suppress(EOFError, OSError):
            return cast(T, ours.recv())
        return job()

    # As bytes, or else starting would wait for all that the job imports.
    process = context.Process(target=_do, args=(pickle.dumps(job), theirs), daemon=True)
    try:
        # A daemon may have no processes of its own.
        with theirs, suppress(OSError):
            if not multiprocessing.current_process().daemon:
                start(process)
        yield result
    finally:
        if process.pid:
            process.terminate()
            process.join()
        ours.close()


def _do(job: bytes, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Drawing makes many small objects and few cycles.
    gc.set_threshold(200_000, 50, 100)
    with suppress(Exception):
        pipe.send(pickle.loads(job)())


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
