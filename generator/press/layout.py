"""A kit's artwork -> the pages that it goes on."""

from dataclasses import dataclass

from generator.base.settings import Settings
from generator.compose.artwork import Artwork
from generator.compose.booklet.cover import bag_label, cover_art
from generator.compose.guide import assembly, introduction, packing_list, what_to_print
from generator.compose.pieces.pictures import text_column
from generator.compose.pieces.piece import Piece
from generator.compose.theme import imprint_of
from generator.graphics.drawing import Drawing
from generator.pack.pack import Pack
from generator.press.guide import TEXT_SIZE, start_here
from generator.press.sheets.cards import card_sheets
from generator.press.sheets.counters import counter_sheets
from generator.press.sheets.imposition import impose
from generator.press.sheets.sheet import PrintJob, Sheet
from generator.press.sheets.tiles import Tiling, cut_tiles, plan_tiles, tile_sheet


@dataclass(frozen=True)
class Layout:
    """`tilings` are by map id. `sheets` has counters, cards and maps, less any of which the kit has none."""

    pack: Pack
    settings: Settings
    job: PrintJob
    artwork: Artwork
    tilings: dict[str, Tiling]
    pieces: list[Piece]
    sheets: dict[str, list[Sheet]]
    imposed: list[Drawing]
    guide: list[Drawing]

    @property
    def pages(self) -> list[Drawing]:
        """Every side of paper that is printed."""
        return [*self.guide, *self.imposed, *(sheet.drawing for sheets in self.sheets.values() for sheet in sheets)]


def place(pack: Pack, settings: Settings, artwork: Artwork) -> Layout:
    style, scope = artwork.style, artwork.scope
    job = PrintJob(settings, style.palette, style.setter, imprint_of(pack))
    tilings = {id_: plan_tiles(job.area, boards) for id_, boards in artwork.maps.items()}
    tiles = [tile for tiling in tilings.values() for tile in cut_tiles(style.palette, tiling)]
    every = {
        "counters": counter_sheets(job, artwork.counters),
        "cards": card_sheets(job, artwork.cards),
        "maps": [tile_sheet(job, tilings[tile.of], tile) for tile in tiles],
    }
    sheets = {part: pages for part, pages in every.items() if pages}
    imposed = impose(job, artwork.booklet.pages) if artwork.booklet else []

    pieces = [*artwork.counters, *artwork.cards, *tiles]
    sides = {part: len(pages) for part, pages in ({"booklet": imposed} | sheets).items() if pages}
    before = introduction(pack, scope.prose) + what_to_print(settings, pieces, sides)
    before += packing_list(pack.game, scope.mix, pieces, sides)
    halves = before, assembly(settings, scope.prose, pieces, sides)
    label = bag_label(style.setter, pack.game, job.imprint, cover_art(style, pack, scope.mix))
    guide = start_here(job, text_column(style, scope, job.area.width, TEXT_SIZE), halves, label, artwork.counters)
    return Layout(pack, settings, job, artwork, tilings, pieces, sheets, imposed, guide)
