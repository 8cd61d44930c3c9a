"""Strips of typeset matter that cannot be split, and the best way to stack them into pages."""

from collections.abc import Iterator, Sequence
from math import fsum
from typing import NamedTuple

from generator.graphics.document import Picture, Rich
from generator.graphics.drawing import DiagramPiece, Drawing, Group, Path, Shape, moved
from generator.graphics.typeset.typesetter import Typesetter

# Among a slice's words, this starts the kind, subject and hash of a picture.
PICTURE = "\ufffe"

# What a page break costs, beside the square of the share of the page left empty.
_UNGLUING = 50.0
_TURNING_IN_A_SPREAD = 12.0
_SPARE_PAGE = 0.6
_HALF_EMPTY = 1.0
_MID_BLOCK = 0.07
_BEFORE_HEADING = {1: -0.1, 2: -0.05, 3: -0.04}
_SOON_AFTER_HEADING = 0.08


class Slice(NamedTuple):
    """`gap` goes above it, except at the top of a page. A `glued` slice stays with the one before.

    At the top of a page, `head` is repeated above it and `reminder` is drawn on it. `words` are the
    passages that start in it, each with its heading level, or 0. Its margin is for
    the page of the anchor that it `cites`.
    A slice that is `facing` should be in view with the one before it: on its page, or the one opposite.
    The higher that number, the later it is given up.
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
    facing: int = 0

    def indented(self, x: float) -> "Slice":
        head = self.head and self.head.indented(x)
        return self._replace(shapes=(moved(self.shapes, x, 0),), head=head)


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
    return slices[0]._replace(height=height_of(slices), shapes=stack(slices), words=words)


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


def spreads(slices: Sequence[Slice]) -> Iterator[range]:
    """Each run of slices that should be in view together, with the headings that are glued to it."""
    start, is_spread = 0, False
    for index, part in enumerate(slices):
        if not (part.facing or part.glued):
            if is_spread:
                yield range(start, index)
            start, is_spread = index, False
        is_spread = is_spread or part.facing > 0
    if is_spread:
        yield range(start, len(slices))


def _page_ends(slices: Sequence[Slice], start: int, height: float, breaks: list[float]) -> Iterator[tuple[int, float]]:
    """Each place where a page that starts here could end, and what that wastes."""
    first, count = slices[start], len(slices)
    used = first.head.height if first.head else -first.gap
    for end in range(start + 1, count + 1):
        used += slices[end - 1].gap + slices[end - 1].height
        if used > height + 1e-6 and end > start + 1:
            return
        empty = 1 - used / height
        if end == count or slices[end].new_page:
            yield end, empty**2 / 4
            return
        yield end, empty**2 + breaks[end] + (_HALF_EMPTY if empty > 0.35 else 0)


def paginate(slices: Sequence[Slice], height: float, page_cost: float = 2) -> list[list[Slice]]:
    """Chooses all the breaks together, so that no one page pays for keeping a block whole.

    A lower `page_cost` spends more pages on better breaks. A slice taller than a page gets one to itself.
    The first page is a left one. A right one is left empty where that is the best way to keep a spread whole.
    """
    count = len(slices)
    if height_of(slices) <= height and not any(part.new_page for part in slices):
        return [list(slices)] if slices else []
    breaks = _break_costs(slices, height)
    openings = {spread.start for spread in spreads(slices)}
    # Left pages are side 0. Without spreads, which side a page is on makes no difference.
    sides = 2 if openings else 1
    cost = [[0.0] * (count + 1) for _ in range(sides)]
    ends = [[count] * count for _ in range(sides)]
    for start in reversed(range(count)):
        choices = list(_page_ends(slices, start, height, breaks))
        for side in range(sides):
            after, best = cost[(side + 1) % sides], float("inf")
            for end, waste in choices:
                total = after[end] + page_cost + waste
                if side and end < count and slices[end].facing:
                    total += _TURNING_IN_A_SPREAD
                if total <= best:
                    best, ends[side][start] = total, end
            if side and start in openings and (skipped := cost[0][start] + max(page_cost, 0) + _SPARE_PAGE) < best:
                best, ends[side][start] = skipped, start
            cost[side][start] = best
    pages: list[list[Slice]] = []
    start = 0
    while start < count:
        end = ends[len(pages) % sides][start]
        pages.append(_page(slices[start:end]) if end > start else [])
        start = end
    return pages


def _page(slices: Sequence[Slice]) -> list[Slice]:
    first, *rest = slices
    head = [first.head._replace(words=())] if first.head else []
    if first.reminder:
        first = first._replace(shapes=(*first.shapes, *first.reminder))
    return [*head, first, *rest]


def inline_picture_words(setter: Typesetter, *texts: Rich) -> tuple[tuple[int, str], ...]:
    """An errata slip has only words, so a picture in a line counts as one of its own, and its leaf is reprinted."""
    names = dict.fromkeys(run.art for text in texts for run in text if run.art)
    drawn = ((Picture("art", name), setter.inline_art(name, setter.palette.ink)) for name in names)
    return tuple(words for picture, drawing in drawn for words in picture_words(picture, drawing))


def picture_words(picture: Picture, drawing: Drawing) -> tuple[tuple[int, str], ...]:
    """A counter stands beside its own figures, so it says nothing that the text does not."""
    if picture.kind in ("counter", "counter_key"):
        return ()
    return ((0, f"{PICTURE}{picture.kind} {picture.subject} {_meaning(Group(drawing.shapes)).digest}"),)


def _meaning(group: Group) -> Group:
    if isinstance(group, DiagramPiece):
        return Group((Path(group.name),), group.matrix)
    children = (_meaning(s) if isinstance(s, Group) and not s.shared else s for s in group.children)
    return Group(tuple(children), group.matrix, group.clip)
