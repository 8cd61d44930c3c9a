"""What lies on the table, for any program to show. Lengths are in millimeters from a board's top left."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.game.hexes import Grid, Point
from generator.graphics.drawing import Box, Drawing
from generator.pack.scalars import Hex


class CardBox(NamedTuple):
    """The `rank`th box, from 0, of a record's part or of a form's row. Those two last from one version to the next."""

    part: str
    rank: int
    box: Box


@dataclass(frozen=True, eq=False)
class Token:
    """One thing to pick up. Its `id` lasts from one version of a pack to the next.

    `faces` run from the front to the last step. `group` is the side or the heading that it is kept under.
    A deck has `cards`, and shows the one on top. A card that is in a deck `is_dealt`.
    """

    id: str
    kind: Literal["counter", "marker", "card", "deck", "sign"]
    name: str
    group: str
    faces: tuple[Drawing, ...]
    boxes: tuple[CardBox, ...] = ()
    cards: tuple["Token", ...] = ()
    is_dealt: bool = False

    @property
    def width(self) -> float:
        return self.faces[0].width

    @property
    def height(self) -> float:
        return self.faces[0].height


def one_of_each_marker(tokens: Iterable[Token]) -> list[Token]:
    """Two may share a name, as when each side has its own."""
    firsts: dict[tuple[str, ...], Token] = {}
    for token in tokens:
        if token.kind == "marker":
            firsts.setdefault((token.name, *(face.digest for face in token.faces)), token)
    return list(firsts.values())


@dataclass(frozen=True, eq=False)
class GameBoard:
    """The `hexes` take up part of the drawing, beside the legend and any tracks."""

    id: str
    name: str
    drawing: Drawing
    grid: Grid
    hex_size: float
    hexes: Box

    def center(self, hex_: Hex) -> Point:
        return self._on_drawing(self.grid.center(hex_))

    @property
    def outline(self) -> list[Point]:
        """The outer corners of its block of hexes, clockwise."""
        grid = self.grid.block
        edges = (
            grid.edge(hex_, way) for hex_ in grid for way, other in enumerate(grid.around(hex_)) if other not in grid
        )
        following = {_rounded(start): _rounded(end) for start, end in edges}
        corners = [next(iter(following))]
        while len(corners) < len(following):
            corners.append(following[corners[-1]])
        return [self._on_drawing(corner) for corner in corners]

    def _on_drawing(self, at: Point) -> Point:
        return self.hexes.x + at[0] * self.hex_size, self.hexes.y + at[1] * self.hex_size


def _rounded(at: Point) -> Point:
    return round(at[0], 4), round(at[1], 4)


class TokenPlacement(NamedTuple):
    """`at` is the token's middle. `ticked` are the indexes of the boxes that start crossed off.

    A token that `is_flipped` starts on its back.
    """

    token: Token
    at: Point
    ticked: frozenset[int] = frozenset()
    is_flipped: bool = False


@dataclass(frozen=True)
class Setup:
    """A scenario or variant, ready to play. What lies on something else comes after it."""

    id: str
    name: str
    board: GameBoard
    placements: list[TokenPlacement]

    @property
    def size(self) -> Point:
        """Of the board and all that is laid out beside it."""
        corners = [(x + token.width / 2, y + token.height / 2) for token, (x, y), *_ in self.placements]
        xs, ys = zip((self.board.drawing.width, self.board.drawing.height), *corners, strict=True)
        return max(xs), max(ys)


@dataclass(frozen=True)
class GameTable:
    """`dice` are each a number of dice and their faces. `cross` marks a box, and `booklet` is a PDF."""

    id: str
    title: str
    version: str
    description: str
    notice: str
    sides: list[str]
    dice: list[tuple[int, int]]
    boards: list[GameBoard]
    tokens: list[Token]
    decks: list[Token]
    charts: list[Token]
    setups: list[Setup]
    cross: Drawing
    booklet: bytes | None
