"""The passages of two booklets -> corrections that turn the old one into the new."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from generator.compose.booklet.passages import Passage
from generator.workflows.changes.text_edits import likeness

# How far ahead to look for the passage that a new one rewords.
_NEARBY = 12
_ALIKE = 0.5
# Like sentences in two places are told apart by their headings first.
_KEYS: tuple[Callable[[Passage], Hashable], ...] = (lambda p: (p.heading, p.meaning), lambda p: p.meaning)

# The indexes of an old passage and a new one. Either is None if the other has no partner.
Pair = tuple[int | None, int | None]


class Erratum(NamedTuple):
    """`old` is None for a passage to add after the old one at index `at`, and `new` for one to strike out."""

    at: int
    page: int
    heading: str
    old: Passage | None
    new: Passage | None

    @property
    def has_picture(self) -> bool:
        """One that only goes can be struck out like any passage."""
        return bool(self.new and self.new.picture)

    def as_json(self) -> dict[str, object]:
        old, new = self.old.as_read if self.old else "", self.new.text if self.new else ""
        return {"page": self.page, "heading": self.heading, "old": old, "new": new}


def compare_booklets(old: Sequence[Passage], new: Sequence[Passage]) -> list[Erratum]:
    """In the old booklet's order. What moved is struck out in one place and added in another."""
    if not old:
        return []
    errata, at = [], 0
    for before, after in in_step(old, new):
        was = now = None
        if before is not None:
            at, was = before, old[before]
        if after is not None:
            now = new[after]
        if not (was and now and was.meaning == now.meaning):
            errata.append(Erratum(at, old[at].page, old[at].heading, was, now))
    return errata


def in_step(old: Sequence[Passage], new: Sequence[Passage]) -> Iterator[Pair]:
    """Every passage of both, in the order of both."""

    def matched(before: range, after: range, depth: int) -> Iterator[Pair]:
        if depth == len(_KEYS):
            yield from _reworded(old, new, before, after)
            return
        was, now = [_KEYS[depth](old[index]) for index in before], [_KEYS[depth](new[index]) for index in after]
        for action, a, b, c, d in SequenceMatcher(None, was, now, autojunk=len(now) > 2000).get_opcodes():
            if action == "equal":
                yield from zip(before[a:b], after[c:d], strict=True)
            else:
                yield from matched(before[a:b], after[c:d], depth + 1)

    return matched(range(len(old)), range(len(new)), 0)


def _reworded(old: Sequence[Passage], new: Sequence[Passage], before: range, after: range) -> Iterator[Pair]:
    for index in after:
        scores = [_kinship(old[other], new[index]) for other in before[:_NEARBY]]
        if max(scores, default=0) < _ALIKE:
            yield None, index
            continue
        best = scores.index(max(scores))
        yield from ((skipped, None) for skipped in before[:best])
        yield before[best], index
        before = before[best + 1 :]
    yield from ((left, None) for left in before)


def _sort(passage: Passage) -> tuple[bool, int, list[str]]:
    """Whether it is the cover, its level as a heading, and what it is a picture of."""
    is_the_cover = passage.page == 1
    return is_the_cover, passage.level, passage.picture.split()[: 1 if is_the_cover else -1]


def _kinship(was: Passage, now: Passage) -> float:
    """Only passages of one sort reword each other. Two covers or two headings always may."""
    if _sort(was) != _sort(now):
        return 0
    if was.level or was.page == 1:
        return _ALIKE + likeness(was.text, now.text)
    return likeness(was.text, now.text) + (0.1 if was.heading == now.heading else 0)
