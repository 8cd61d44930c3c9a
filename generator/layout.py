"""A sound pack -> its pieces and booklet, and then the pages that they go on."""

from dataclasses import dataclass

from generator.booklet.pages import Booklet, set_booklet
from generator.drawing import Drawing
from generator.findings import Finding
from generator.guide.start_here import start_here
from generator.pack.pack import Pack
from generator.pieces.cards import Deck
from generator.pieces.counters import draw_counters
from generator.pieces.maps import draw_map
from generator.pieces.piece import Piece
from generator.rules.mix import work_out_mix
from generator.settings import Settings
from generator.sheets.cards import card_sheets
from generator.sheets.counters import counter_sheets
from generator.sheets.imposition import impose, page_size
from generator.sheets.sheet import Sheet
from generator.sheets.tiles import Tiling, cut_tiles, plan_tiles, tile_sheet
from generator.text.blocks import named_blocks
from generator.text.writer import Writer
from generator.typeset.studio import Studio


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
    return Studio(pack, settings, findings), Writer(pack, mix, named_blocks(pack), findings, settings.base_game)


def draw(pack: Pack, settings: Settings, findings: list[Finding]) -> Drawn:
    studio, writer = open_studio(pack, settings, findings)
    # A writer prints each ruling once, so the booklet and the cards have one each.
    book_writer = Writer(pack, writer.mix, named_blocks(pack), findings, settings.base_game)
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
