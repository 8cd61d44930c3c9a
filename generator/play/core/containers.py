"""Two kinds of dictionary."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """Works a value out when it is first asked for. It starts afresh when full, so memory does not grow with play."""

    def __init__(self, work_out: Callable[[K], V], most: int = 5_000) -> None:
        self._work_out = work_out
        self._most = most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


class Counts(dict[K, int]):
    """Like a Counter, which takes ten times as long to copy."""

    def __missing__(self, key: K) -> int:
        return 0
