"""A match -> its batches of games, in order, from as many processes as are asked for."""

import gc
import multiprocessing
import signal
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import cast

from generator.base.findings import BagkitError
from generator.workflows.playtest.matches import Match, Played, Player
from generator.workflows.processes import start

BATCH = 5
# How many batches each worker may run ahead of the slowest, which bounds what waits in memory.
_LEAD = 4


class Workers:
    """They are started afresh on every system, so a playtest behaves the same on each. With none, the caller plays."""

    def __init__(self, pipes: list[Connection]) -> None:
        self._pipes = pipes

    def play(self, match: Match, games: int) -> Iterator[tuple[Played, str]]:
        batches = (range(first, min(first + BATCH, games)) for first in range(0, games, BATCH))
        if not self._pipes:
            yield from map(Player(match).play, batches)
            return
        try:
            yield from self._shared_out(match, batches)
        except (EOFError, OSError):
            raise BagkitError("a worker was stopped, perhaps for lack of memory; try fewer --jobs") from None

    def _shared_out(self, match: Match, batches: Iterator[range]) -> Iterator[tuple[Played, str]]:
        for pipe in self._pipes:
            pipe.send(match)
        idle, sent, given = self._pipes.copy(), 0, 0
        busy: dict[Connection, int] = {}
        done: dict[int, tuple[Played, str]] = {}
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
                answer: object = player.play(order)
            except Exception:
                answer = traceback.format_exc()
            pipe.send(answer)
