"""Pieces in rows, with the marks to cut them by, before they have a place on a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.compose.pieces.piece import Face, Piece
from generator.graphics.colors import WHITE
from generator.graphics.drawing import Box, Drawing, Path, Shape, moved, rectangle

BLEED = 1.0
_MARK_WIDTH = 0.15
# From the trimmed edge to the end of a cut mark.
MARK_REACH = 3.0


class Placement(NamedTuple):
    piece: Piece
    face: str
    box: Box

    @property
    def printed(self) -> Face:
        """A piece with no back of its own has its front on both sides."""
        return self.piece.back if self.face == "back" and self.piece.back else self.piece.front


@dataclass
class Panel:
    """A rectangle of pieces and their cut marks, which go onto a sheet together."""

    width: float
    height: float
    shapes: list[Shape] = field(default_factory=list)
    placements: list[Placement] = field(default_factory=list)

    def add(self, other: "Panel", x: float, y: float) -> None:
        self.shapes.append(moved(other.shapes, x, y))
        self.placements += [placed._replace(box=placed.box.moved(x, y)) for placed in other.placements]


def draw_pieces(panel: Panel, placements: list[Placement], *, turn_backs: bool = False) -> None:
    """Bleed goes down first, so that it shows only where a counter has no neighbor."""
    by_color: dict[str, list[Box]] = {}
    for placed in placements:
        if (color := placed.printed.bleed) and color != WHITE:
            by_color.setdefault(color, []).append(placed.box.inset(-BLEED))
    panel.shapes += [Path("".join(map(rectangle, boxes)), color) for color, boxes in by_color.items()]
    if len(by_color) > 1:
        # Again without the corners, where one color has spread along its neighbor's edge.
        for color, boxes in by_color.items():
            tall = (Box(box.x + BLEED, box.y, box.width - 2 * BLEED, box.height) for box in boxes)
            wide = (Box(box.x, box.y + BLEED, box.width, box.height - 2 * BLEED) for box in boxes)
            panel.shapes.append(Path("".join(map(rectangle, (*tall, *wide))), color))
    for placed in placements:
        turns = 2 if turn_backs and placed.face == "back" else 0
        if abs(placed.box.width - placed.printed.drawing.width) > 0.01:
            # The front of this card is turned a quarter, and its back must have the same edge at the top.
            turns = 3 - turns
        panel.shapes.append(placed.printed.drawing.at(placed.box.x, placed.box.y, turns))
    panel.placements += placements


def cut_marks(color: str, *strokes: str, dash: tuple[float, ...] = ()) -> Path:
    return Path("".join(strokes), None, color, _MARK_WIDTH, dash)


def fold_marks(color: str, *strokes: str) -> Path:
    return cut_marks(color, *strokes, dash=(0.45, 0.2))


def batches(pieces: Sequence[Piece], size: int) -> list[Sequence[Piece]]:
    return [pieces[start : start + size] for start in range(0, len(pieces), size)]


def in_rows(pieces: Sequence[Piece], columns: int, first: Box) -> list[Placement]:
    """Fronts, edge to edge, starting with the box of the `first`."""
    return [
        Placement(piece, "front", first.moved(index % columns * first.width, index // columns * first.height))
        for index, piece in enumerate(pieces)
    ]


def laid_size(drawing: Drawing, turned: bool) -> tuple[float, float]:
    return (drawing.height, drawing.width) if turned else (drawing.width, drawing.height)
