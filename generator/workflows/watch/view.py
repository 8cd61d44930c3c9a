"""A drawn kit -> what the live page shows of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.compose.pieces.piece import Piece
from generator.graphics.drawing import Drawing
from generator.graphics.fonts import STOCK_FONTS, Font, stock_font
from generator.pack.model.game import Theme
from generator.press.layout import Layout
from generator.workflows.web import stylesheet


class Item(NamedTuple):
    """One thing on the page. `faces` has its front, then its back if that differs."""

    id: str
    name: str
    faces: tuple[Drawing, ...]

    @property
    def digests(self) -> list[str]:
        return [face.digest for face in self.faces]


def _stock_roles() -> dict[str, Font]:
    return {role: stock_font(role) for role in STOCK_FONTS}


@dataclass(frozen=True)
class View:
    """`sections` has counters, cards, maps and booklet. With no arguments, this is the page before any kit."""

    title: str = "bagkit"
    edition: str = ""
    gray: bool = False
    sections: dict[str, list[Item]] = field(default_factory=dict)
    theme: Theme = field(default_factory=Theme.model_construct)
    roles: dict[str, Font] = field(default_factory=_stock_roles)

    @property
    def fonts(self) -> list[Font]:
        """A character that a pack's font lacks is set in a stock font."""
        return [*self.roles.values(), *_stock_roles().values()]

    @property
    def stylesheet(self) -> bytes:
        return stylesheet("watch", self.theme, self.roles, self.fonts)


def items_of(pieces: Iterable[Piece]) -> list[Item]:
    def faces(piece: Piece) -> tuple[Drawing, ...]:
        return tuple({face.drawing.digest: face.drawing for face in (piece.front, piece.back) if face}.values())

    return [Item(piece.id, piece.name, faces(piece)) for piece in pieces]


def view_of(layout: Layout) -> View:
    pack = layout.pack
    pages = layout.artwork.booklet.pages if layout.artwork.booklet else []
    boards = {id_: tiling.board for id_, tiling in layout.tilings.items()}
    return View(
        title=pack.title,
        edition=f"v{pack.version} · {pack.fingerprint}" if pack.version else pack.fingerprint,
        gray=layout.settings.ink == "gray",
        sections={
            "counters": items_of(layout.artwork.counters),
            "cards": items_of(layout.artwork.cards),
            "maps": [Item(f"map-{id_}", board.name, (board.drawing,)) for id_, board in boards.items()],
            "booklet": [Item(f"page-{number}", f"Page {number}", (page,)) for number, page in enumerate(pages, 1)],
        },
        theme=pack.game.theme,
        roles={role: layout.job.setter.fonts.font(role) for role in STOCK_FONTS},
    )
