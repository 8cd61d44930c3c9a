"""A drawn kit -> what the live page shows of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generator.compose.pieces.maps.parts import MapPainter
from generator.compose.pieces.piece import Piece, distinct_faces
from generator.graphics.drawing import Drawing
from generator.graphics.fonts import STOCK_FONTS, Font, stock_font, symbol_font
from generator.pack.model.game import Theme
from generator.press.layout import Layout
from generator.workflows.watch.highlights import Highlights, on_faces, on_map
from generator.workflows.web import stylesheet


class Item(NamedTuple):
    """One thing on the page. `faces` has its front, then its back if that differs. A map has `hexes`."""

    id: str
    name: str
    faces: tuple[Drawing, ...]
    hexes: MapPainter | None = None
    highlights: Highlights | None = None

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
        return [*self.roles.values(), *_stock_roles().values(), stock_font("code"), symbol_font()]

    @property
    def stylesheet(self) -> bytes:
        return stylesheet("watch", self.theme, self.roles, self.fonts)


def items_of(pieces: Iterable[Piece]) -> list[Item]:
    return [Item(piece.id, piece.name, distinct_faces(piece)) for piece in pieces]


def view_of(layout: Layout) -> View:
    pack = layout.pack
    # Every edit gives a new fingerprint, which is no change to the page that bears it.
    pages = layout.artwork.booklet.unstamped if layout.artwork.booklet else []
    boards = {id_: tiling.board for id_, tiling in layout.tilings.items()}
    return View(
        title=pack.title,
        edition=f"v{pack.version} · {pack.fingerprint}" if pack.version else pack.fingerprint,
        gray=layout.settings.ink == "gray",
        sections={
            "counters": items_of(layout.artwork.counters),
            "cards": items_of(layout.artwork.cards),
            "maps": [
                Item(f"map-{id_}", board.name, (board.drawing,), MapPainter(pack.game.maps[id_], board.hex_size))
                for id_, board in boards.items()
            ],
            "booklet": [Item(f"page-{number}", f"Page {number}", (page,)) for number, page in enumerate(pages, 1)],
        },
        theme=pack.game.theme,
        roles={role: layout.job.setter.fonts.font(role) for role in STOCK_FONTS},
    )


def highlighted(view: View, originals: Mapping[tuple[str, str], Item]) -> View:
    """Counters are left alone: they are taken in at a glance, and must not be kept waiting."""
    sections = dict(view.sections)
    for name in sections.keys() - {"counters"}:
        items = sections[name]
        sections[name] = [item._replace(highlights=_highlights(originals.get((name, item.id)), item)) for item in items]
    return replace(view, sections=sections)


def _highlights(old: Item | None, new: Item) -> Highlights | None:
    if old is None or old.digests == new.digests:
        return None
    if old.hexes and new.hexes:
        return on_map(old.faces[0], new.faces[0], old.hexes, new.hexes)
    return on_faces(old.faces, new.faces)
