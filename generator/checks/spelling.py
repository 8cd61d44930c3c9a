"""A name that is not known -> the known name that was probably meant, however many there are."""

from bisect import bisect
from collections.abc import Collection

from generator.base.findings import nearest, suggest

_NEIGHBORS = 50
# Comparing spellings is slow, so a pack with thousands of unknown names gets suggestions for the first ones only.
_MOST_SEARCHES = 300


class Speller:
    """`what` names the sort of thing, and must always come with the same `known`."""

    def __init__(self) -> None:
        self._sorted: dict[str, tuple[list[str], list[str]]] = {}
        self._answers: dict[tuple[str, str], tuple[str | None, str]] = {}

    def nearest(self, what: str, name: str, known: Collection[str]) -> str | None:
        return self._search(what, name, known)[0]

    def hint(self, what: str, name: str, known: Collection[str]) -> str:
        return self._search(what, name, known)[1]

    def _search(self, what: str, name: str, known: Collection[str]) -> tuple[str | None, str]:
        if (what, name) not in self._answers:
            if len(self._answers) >= _MOST_SEARCHES:
                return None, "check its spelling, or define it"
            likely = self._short_list(what, name, known)
            # Swapped letters are the likeliest slip of all, and difflib makes too much of them.
            likely = [w for w in likely if sorted(w) == sorted(name) and nearest(name, [w])] or likely
            self._answers[what, name] = nearest(name, likely), suggest(name, likely)
        return self._answers[what, name]

    def _short_list(self, what: str, name: str, known: Collection[str]) -> list[str]:
        """A slip spares the start of a name or its end, so the right one sorts near it, forward or backward."""
        if what not in self._sorted:
            self._sorted[what] = sorted(known), sorted(word[::-1] for word in known)
        forward, backward = self._sorted[what]
        if len(forward) <= 4 * _NEIGHBORS:
            return forward
        return sorted({*_around(name, forward), *(word[::-1] for word in _around(name[::-1], backward))})


def _around(word: str, words: list[str]) -> list[str]:
    middle = bisect(words, word)
    return words[max(0, middle - _NEIGHBORS) : middle + _NEIGHBORS]
