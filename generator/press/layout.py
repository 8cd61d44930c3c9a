"""A sound pack -> its pieces and booklet, and then the pages that they go on."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.base.findings import Finding
from generator.base.settings import Settings
from generator.compose.booklet.pages import Booklet, set_booklet
from generator.compose.pieces.cards import Deck
from generator.compose.pieces.counters import draw_counters
from generator.compose.pieces.maps import draw_map
from generator.compose.pieces.piece import Piece
from generator.compose.text.writer import NamedBlock, Writer
from generator.game.mix import work_out_mix
from generator.graphics.drawing import Drawing
from generator.graphics.typeset.studio import Studio
from generator.pack.pack import Pack
from generator.press.guide.start_here import start_here
from generator.press.sheets.cards import card_sheets
from generator.press.sheets.counters import counter_sheets
from generator.press.sheets.imposition import impose, page_size
from generator.press.sheets.sheet import Sheet
from generator.press.sheets.tiles import Tiling, cut_tiles, plan_tiles, tile_sheet


@dataclass(frozen=True)
class Drawn:
    """Every piece, and the booklet if there is one. `tiles` are keyed like `tilings`, by map id."""

    studio: Studio
    writer: Writer
    counters: list[Piece]
    cards: list[Piece]
    tilings: dict[str, Tiling]
    tiles: dict[str, list[Piece]]
    booklet: Booklet | None

    @property
    def pieces(self) -> list[Piece]:
        return [*self.counters, *self.cards, *(tile for tiles in self.tiles.values() for tile in tiles)]

    @property
    def loose_drawings(self) -> dict[str, list[Drawing]]:
        """What has to go in the bag unfolded."""
        return {
            "a counter": [piece.front.drawing for piece in self.counters],
            "a card": [piece.front.drawing for piece in self.cards],
            "the booklet": self.booklet.pages if self.booklet else [],
        }


@dataclass(frozen=True)
class Layout:
    """`sheets` has counters, cards and maps, less any of which the kit has none."""

    pack: Pack
    settings: Settings
    drawn: Drawn
    sheets: dict[str, list[Sheet]]
    imposed: list[Drawing]
    guide: list[Drawing]


def open_studio(pack: Pack, settings: Settings, findings: list[Finding]) -> tuple[Studio, Writer]:
    mix = work_out_mix(pack, settings.scenario)
    return Studio(pack, settings, findings), Writer(pack, mix, {}, findings, settings.base_game)


def draw(pack: Pack, settings: Settings, blocks: Mapping[str, NamedBlock], findings: list[Finding]) -> Drawn:
    studio, writer = open_studio(pack, settings, findings)
    # A writer prints each ruling once, so the booklet and the cards have one each.
    writer, book_writer = (Writer(pack, writer.mix, blocks, findings, settings.base_game) for _ in range(2))
    tilings = {str(board.id): plan_tiles(studio, draw_map(studio, writer, board)) for board in writer.mix.maps}
    return Drawn(
        studio,
        writer,
        counters=draw_counters(studio, writer),
        cards=Deck(studio, writer).deal(),
        tilings=tilings,
        tiles={id_: cut_tiles(studio, tiling) for id_, tiling in tilings.items()},
        booklet=set_booklet(studio, book_writer, *page_size(settings.paper)) if pack.booklet else None,
    )


def place(drawn: Drawn) -> Layout:
    studio = drawn.studio
    every = {
        "counters": counter_sheets(studio, drawn.counters),
        "cards": card_sheets(studio, drawn.cards),
        "maps": [tile_sheet(studio, drawn.tilings[id_], tile) for id_, tiles in drawn.tiles.items() for tile in tiles],
    }
    sheets = {part: pages for part, pages in every.items() if pages}
    imposed = impose(studio, drawn.booklet.pages) if drawn.booklet else []
    sides = ({"booklet": len(imposed)} if imposed else {}) | {part: len(pages) for part, pages in sheets.items()}
    guide = start_here(studio, drawn.writer, drawn.pieces, sides)
    return Layout(studio.pack, studio.settings, drawn, sheets, imposed, guide)
