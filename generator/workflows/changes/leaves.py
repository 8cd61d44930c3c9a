"""The booklet in the bag and the new one -> the leaves to print again, and corrections for the rest."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.compose.booklet.passages import Passage
from generator.workflows.changes.errata import Erratum, compare_booklets

_CONTENTS_PAGE = 2


class Copy(NamedTuple):
    """A booklet as it was printed. One from an earlier release has no `hashes`, since no new page would fit it."""

    passages: list[Passage]
    hashes: list[str]


class Mending(NamedTuple):
    """`leaves` count from 1, outermost first. `result` is the booklet with them in it, which `errata` correct."""

    leaves: list[int]
    errata: list[Erratum]
    result: Copy


def leaf_of(page: int, pages: int) -> int:
    return (min(page, pages + 1 - page) + 1) // 2


def renewed(new: Copy) -> Mending:
    return Mending(list(range(1, len(new.hashes) // 4 + 1)), [], new)


def mend(old: Copy, new: Copy, slip_leaves: Callable[[Sequence[Erratum]], float]) -> Mending:
    """`slip_leaves` says how many leaves' worth of paper a slip takes."""
    errata, pages = compare_booklets(old.passages, new.passages), len(new.hashes)

    if len(old.hashes) != pages:
        return renewed(new) if slip_leaves(errata) > pages // 4 else Mending([], errata, old)
    groups, leaves = _tied_leaves(old.hashes, new.hashes), set()
    for group in groups:
        if slip_leaves([erratum for erratum in errata if leaf_of(erratum.page, pages) in group]) > len(group):
            leaves |= group
    if _headings(_swapped(old, new, leaves)) != _headings(old):
        leaves.update(*(group for group in groups if leaf_of(_CONTENTS_PAGE, pages) in group))
    result = _swapped(old, new, leaves)
    return Mending(sorted(leaves), compare_booklets(result.passages, new.passages), result)


def _tied_leaves(old: list[str], new: list[str]) -> list[set[int]]:
    """Text may have flowed between two changed pages in a row, so their leaves go together or not at all."""
    changed = {page for page, (was, now) in enumerate(zip(old, new, strict=True), 1) if was != now}
    groups: list[set[int]] = []
    for page in sorted(changed):
        tied = {leaf_of(near, len(new)) for near in (page - 1, page) if near in changed}
        joined = tied.union(*(group for group in groups if group & tied))
        groups = [group for group in groups if not group & tied] + [joined]
    return groups


def _swapped(old: Copy, new: Copy, leaves: set[int]) -> Copy:
    pages = range(1, len(new.hashes) + 1)
    fresh = {page for page in pages if leaf_of(page, len(pages)) in leaves}
    passages = [p for p in old.passages if p.page not in fresh] + [p for p in new.passages if p.page in fresh]
    hashes = [(new if page in fresh else old).hashes[page - 1] for page in pages]
    return Copy(sorted(passages, key=lambda passage: passage.page), hashes)


def _headings(copy: Copy) -> list[Passage]:
    """Those that the contents list."""
    return [passage for passage in copy.passages if passage.level in (1, 2)]
