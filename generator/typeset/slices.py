"""Strips of typeset matter that cannot be split, and the best way to stack them into pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.drawing import Shape, moved

# What a page break costs, beside the square of the share of the page left empty.
_UNGLUING = 50.0
_MID_BLOCK = 0.004
_PER_PAGE = 0.05


@dataclass(frozen=True, slots=True)
class Slice:
    """`gap` goes above it, except at the top of a page. A `glued` slice stays with the one before.

    `head` is repeated above it at the top of a page. `words` are the passages that start in it,
    each with its heading level, or 0.
    """

    height: float
    shapes: Sequence[Shape] = ()
    gap: float = 0
    glued: bool = False
    new_page: bool = False
    head: "Slice | None" = None
    words: tuple[tuple[int, str], ...] = ()

    def indented(self, x: float) -> "Slice":
        head = self.head and self.head.indented(x)
        return replace(self, shapes=(moved(self.shapes, x, 0),), head=head)


def height_of(slices: Sequence[Slice]) -> float:
    return sum(part.gap + part.height for part in slices) - slices[0].gap if slices else 0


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


def paginate(slices: Sequence[Slice], height: float, *, balance: bool = False) -> list[list[Slice]]:
    """Chooses all the breaks together, so that no one page pays for keeping a block whole.

    With `balance` the last page counts too. A slice taller than a page gets one to itself.
    """
    count = len(slices)
    cost, ends = [0.0] * (count + 1), list(range(1, count + 2))
    for start in reversed(range(count)):
        first = slices[start]
        used = (first.head.height if first.head else 0) - first.gap
        best = float("inf")
        for end in range(start + 1, count + 1):
            used += slices[end - 1].gap + slices[end - 1].height
            if used > height + 1e-6 and end > start + 1:
                break
            following = slices[end] if end < count else None
            last = following is None or following.new_page
            total = cost[end] + _PER_PAGE + (1 - used / height) ** 2 * (0.1 * balance if last else 1)
            if following and not last:
                total += _UNGLUING if following.glued else 0 if following.gap else _MID_BLOCK
            if total <= best:
                best, ends[start] = total, end
            if last:
                break
        cost[start] = best
    pages, start = [], 0
    while start < count:
        head = slices[start].head
        pages.append([*([replace(head, words=())] if head else []), *slices[start : ends[start]]])
        start = ends[start]
    return pages
