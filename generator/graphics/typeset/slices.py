"""Strips of typeset matter that cannot be split, and the best way to stack them into pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import fsum

from generator.graphics.drawing import Shape, moved

# What a page break costs, beside the square of the share of the page left empty.
_UNGLUING = 50.0
_HALF_EMPTY = 1.0
_MID_BLOCK = 0.07
_BEFORE_HEADING = {1: -0.1, 2: -0.05, 3: -0.04}
_SOON_AFTER_HEADING = 0.08


@dataclass(frozen=True, slots=True)
class Slice:
    """`gap` goes above it, except at the top of a page. A `glued` slice stays with the one before.

    At the top of a page, `head` is repeated above it and `reminder` is drawn on it. `words` are the
    passages that start in it, each with its heading level, or 0. Its margin is for
    the page of the anchor that it `cites`.
    """

    height: float
    shapes: Sequence[Shape] = ()
    gap: float = 0
    glued: bool = False
    new_page: bool = False
    head: "Slice | None" = None
    words: tuple[tuple[int, str], ...] = ()
    reminder: Sequence[Shape] = ()
    cites: str | None = None

    def indented(self, x: float) -> "Slice":
        head = self.head and self.head.indented(x)
        return replace(self, shapes=(moved(self.shapes, x, 0),), head=head)


def height_of(slices: Sequence[Slice]) -> float:
    return fsum(part.gap + part.height for part in slices) - slices[0].gap if slices else 0


def stack(slices: Sequence[Slice], x: float = 0, y: float = 0) -> list[Shape]:
    shapes: list[Shape] = []
    for index, part in enumerate(slices):
        y += part.gap if index else 0
        if part.shapes:
            shapes.append(moved(part.shapes, x, round(y, 4)))
        y += part.height
    return shapes


def fused(slices: Sequence[Slice]) -> Slice:
    words = tuple(passage for part in slices for passage in part.words)
    return replace(slices[0], height=height_of(slices), shapes=stack(slices), words=words)


def _break_costs(slices: Sequence[Slice], height: float) -> list[float]:
    costs = []
    since_heading = height
    for part in slices:
        level = part.words[0][0] if part.words else 0
        ordinary = _BEFORE_HEADING.get(level, 0 if part.gap > 0.8 else _MID_BLOCK)
        cost = _UNGLUING if part.glued else ordinary
        costs.append(cost + _SOON_AFTER_HEADING if since_heading < height / 3 and not level else cost)
        since_heading = part.height if level else since_heading + part.gap + part.height
    return costs


def paginate(slices: Sequence[Slice], height: float, page_cost: float = 2) -> list[list[Slice]]:
    """Chooses all the breaks together, so that no one page pays for keeping a block whole.

    A lower `page_cost` spends more pages on better breaks. A slice taller than a page gets one to itself.
    """
    count = len(slices)
    if height_of(slices) <= height and not any(part.new_page for part in slices):
        return [list(slices)] if slices else []
    breaks = _break_costs(slices, height)
    cost, ends = [0.0] * (count + 1), list(range(1, count + 2))
    for start in reversed(range(count)):
        first = slices[start]
        used = first.head.height if first.head else -first.gap
        best = float("inf")
        for end in range(start + 1, count + 1):
            used += slices[end - 1].gap + slices[end - 1].height
            if used > height + 1e-6 and end > start + 1:
                break
            empty = 1 - used / height
            is_last = end == count or slices[end].new_page
            too_empty = _HALF_EMPTY if empty > 0.35 else 0
            waste = empty**2 / 4 if is_last else empty**2 + breaks[end] + too_empty
            total = cost[end] + page_cost + waste
            if total <= best:
                best, ends[start] = total, end
            if is_last:
                break
        cost[start] = best
    pages, start = [], 0
    while start < count:
        first, *rest = slices[start : ends[start]]
        head = [replace(first.head, words=())] if first.head else []
        if first.reminder:
            first = replace(first, shapes=(*first.shapes, *first.reminder))
        pages.append([*head, first, *rest])
        start = ends[start]
    return pages
