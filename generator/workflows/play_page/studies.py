"""The plans of the bots that a person plays against. They are the same served as in a release, so the games are too."""

import contextlib
import threading
from queue import SimpleQueue

from generator.base.findings import BagkitError
from generator.pack.pack import Pack
from generator.play.core.rulebook import Json
from generator.workflows.playtest.stored_plans import stored_strategy
from generator.workflows.playtest.study import Progress, study

# As for a playtest of so many games. A battle that is past the usual size gets fewer.
GAMES = 250
_USUAL_COUNTERS, _USUAL_HEXES = 30, 400


def strategy_for(pack: Pack, rulebook: Json, progress: Progress = lambda done, total: None) -> Json:
    counters = sum(len(force["counters"]) for force in rulebook["forces"])
    size = max(1, counters / _USUAL_COUNTERS) * max(1, len(rulebook["board"]["names"]) / _USUAL_HEXES)
    return stored_strategy(pack, rulebook) or study(rulebook, int(GAMES / size), progress=progress)


class _Stopped(Exception):
    pass


class Studies:
    """Gives battles their `strategy`, one at a time. A game that starts before then has the bots' usual plans."""

    def __init__(self, pack: Pack, battles: Json) -> None:
        self._pack = pack
        self._battles = battles
        self._shares: dict[str, float] = {}
        self._wanted: SimpleQueue[str | None] = SimpleQueue()
        self._is_stopped = False
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()
        for id_, battle in battles.items():
            if strategy := stored_strategy(pack, battle["rulebook"]):
                battle["strategy"], self._shares[id_] = strategy, 1

    def share_done(self, id_: str) -> float:
        """From 0 to 1. Asking starts it."""
        if id_ not in self._shares:
            self._shares[id_] = 0
            self._wanted.put(id_)
        return self._shares[id_]

    def stop(self) -> None:
        self._is_stopped = True
        self._wanted.put(None)
        self._thread.join()

    def _work(self) -> None:
        while (id_ := self._wanted.get()) and not self._is_stopped:
            with contextlib.suppress(_Stopped, BagkitError):
                self._study(id_)
            self._shares[id_] = 1

    def _study(self, id_: str) -> None:
        def note(done: int, total: int) -> None:
            if self._is_stopped:
                raise _Stopped
            self._shares[id_] = done / (total + 1)

        battle = self._battles[id_]
        battle["strategy"] = strategy_for(self._pack, battle["rulebook"], note)
