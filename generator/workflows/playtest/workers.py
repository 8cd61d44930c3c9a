"""A match -> its batches of games, in order, from as many processes as are asked for."""

import gc
import multiprocessing
import signal
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, cast

from generator.base.findings import BagkitError
from generator.workflows.playtest.matches import Bouts, Games, Match, Player
from generator.workflows.processes import start

BATCH = 5
# How many batches each worker may run ahead of the slowest, which bounds what waits in memory.
_LEAD = 4


class Workers:
    """They are started afresh on every system, so a playtest behaves the same on each. With none, the caller plays."""

    def __init__(self, pipes: list[Connection]) -> None:
        self._pipes = pipes
        self._player: Player

    def take_up(self, match: Match) -> None:
        if not self._pipes:
            self._player = Player(match)
        with _noticing_a_stop():
            for pipe in self._pipes:
                pipe.send(match)

    def carry_out(self, orders: Iterator[Bouts | Games]) -> Iterator[Any]:
        """What `Player.carry_out` gives for each, in their order."""
        with _noticing_a_stop():
            yield from self._shared_out(orders) if self._pipes else map(self._player.carry_out, orders)

    def _shared_out(self, batches: Iterator[Bouts | Games]) -> Iterator[Any]:
        idle, sent, given = self._pipes.copy(), 0, 0
        busy: dict[Connection, int] = {}
        done: dict[int, Any] = {}
        while True:
            while idle and sent < given + _LEAD * len(self._pipes) and (batch := next(batches, None)):
                busy[idle[-1]] = sent
                idle.pop().send(batch)
                sent += 1
            if given in done:
                yield done.pop(given)
                given += 1
            elif not busy:
                return
            else:
                for pipe in cast(list[Connection], wait(list(busy))):
                    answer = pipe.recv()
                    if isinstance(answer, str):
                        raise RuntimeError(f"a worker failed:\n{answer}")
                    done[busy.pop(pipe)] = answer
                    idle.append(pipe)


@contextmanager
def _noticing_a_stop() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise BagkitError("a worker was stopped, perhaps for lack of memory; try fewer --jobs") from None


@contextmanager
def workers(jobs: int) -> Iterator[Workers]:
    """However the block is left, no worker outlives it."""
    context = multiprocessing.get_context("spawn")
    processes, pipes = [], []
    try:
        for _ in range(jobs if jobs > 1 else 0):
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            start(process)
            processes.append(process)
            theirs.close()
            pipes.append(ours)
        yield Workers(pipes)
    finally:
        for process in processes:
            process.terminate()
        for process in processes:
            process.join()
        for pipe in pipes:
            pipe.close()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    # A game makes many small objects and few cycles, so frequent collections find nothing.
    gc.set_threshold(50_000)
    # The pipe closes if the caller is killed.
    with suppress(EOFError, OSError):
        while True:
            order = pipe.recv()
            try:
                if isinstance(order, Match):
                    player = Player(order)
                    continue
                answer: object = player.carry_out(order)
            except Exception:
                answer = traceback.format_exc()
            pipe.send(answer)
