"""Pieces in rows, with the marks to cut them by, before they have a place on a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.compose.pieces.piece import Face, Piece
from generator.graphics.drawing import Box, Drawing, Path, Shape, moved

MARK_WIDTH = 0.15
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


def cut_marks(color: str, *strokes: str, dash: tuple[float, ...] = ()) -> Path:
    return Path("".join(strokes), None, color, MARK_WIDTH, dash)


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
