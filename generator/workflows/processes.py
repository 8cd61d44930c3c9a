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
_SECONDS_TO_TIDY_UP = 2


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start(process: BaseProcess) -> None:
    try:
        with _stops_put_off(), _without_the_script(), _deaf_to_interrupts():
            process.start()
    except BaseException:
        _stop(process)
        raise


def _stop(process: BaseProcess) -> None:
    if process.pid:
        process.terminate()
        process.join(_SECONDS_TO_TIDY_UP)
        process.kill()
        process.join()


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
        _stop(self._process)
        self._pipe.close()


def _help(get_ready: Callable[[], object], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Drawing makes many small objects and few cycles.
    gc.set_threshold(2_000_000, 50, 100)
    try:
        # As an exception, a request to stop also ends any program that the job is running.
        signal.signal(signal.SIGTERM, _unwind)
        get_ready()
        job = pipe.recv()
        pipe.send(job())
    finally:
        # At once and in silence: if the job failed, the caller will do it again.
        os._exit(0)


def _unwind(number: int, _: object) -> None:
    signal.signal(number, lambda *_: None)
    raise SystemExit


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
def _stops_put_off() -> Iterator[None]:
    """Ctrl+C and SIGTERM take effect after the block. A process left half started would print a traceback."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard: list[int] = []
    stops = signal.SIGINT, signal.SIGTERM
    handlers = {stop: signal.signal(stop, lambda number, _: heard.append(number)) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        for number in heard:
            signal.raise_signal(number)


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A worker inherits this, so Ctrl+C gets no traceback from one that is still starting."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    # Left to start with the first worker, the tracker would unblock the signal.
    resource_tracker.ensure_running()
    blocked = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked)
