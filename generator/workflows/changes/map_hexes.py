"""The map sheets that changed -> hexes to paste over each glued map, where that takes no more paper."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from generator.compose.artwork import draw_maps, scope_of
from generator.compose.pieces.maps.parts import MapPainter
from generator.compose.theme import style_of
from generator.game.mix import work_out_mix
from generator.kit import named_blocks
from generator.pack.model import Map
from generator.pack.pack import Pack
from generator.pack.scalars import Hex
from generator.press.layout import Layout
from generator.press.sheets.panel import Panel
from generator.press.sheets.patch import patch_sheets
from generator.press.sheets.tiles import Tiling, cut_tiles, plan_tiles
from generator.workflows.changes.baseline import Baseline
from generator.workflows.changes.differences import Entry
from generator.workflows.changes.paste_overs import changed_hexes, paste_overs
from generator.workflows.changes.redrawn import remade, require_within_limits


class Paste(NamedTuple):
    map: str
    name: str
    hexes: list[Hex]
    panels: list[Panel]


def pastes(baseline: Baseline, alike: Layout, layout: Layout, tiles: Sequence[Entry]) -> Iterator[Paste]:
    """`alike` is the new kit in the settings of the old maps, and `layout` in those of the patch."""
    printed = _sheets(baseline.manifest["pieces"])
    ids = {tile["of"] for tile in tiles} & printed.keys() & alike.tilings.keys()
    if not ids or alike.settings.counter_size != layout.settings.counter_size:
        return
    old = remade(baseline.version, alike.pack, partial(_maps_of, baseline, alike)) or {}
    for id_ in sorted(ids & old.keys()):
        was, tiling, hashes = old[id_]
        # The values are a sure guide only if they give the very sheets that were printed.
        if hashes != printed[id_]:
            continue
        board = layout.tilings[id_].board
        painter = MapPainter(layout.pack.game.maps[id_], board.hex_size)
        if painter.grid != MapPainter(was, board.hex_size).grid:
            continue
        if hexes := changed_hexes(tiling.board, alike.tilings[id_].board, painter):
            panels = paste_overs(layout.job, board, painter, hexes)
            if not _is_more_paper(layout, panels, {tile["id"] for tile in tiles if tile["of"] == id_}):
                yield Paste(id_, board.name, sorted(hexes), panels)


def _maps_of(baseline: Baseline, alike: Layout, pack: Pack) -> dict[str, tuple[Map, Tiling, list[str]]]:
    """Each map of another version, cut up as `alike` is, with the hashes of its sheets. Nothing else is drawn."""
    if pack is not baseline.pack:
        require_within_limits(pack)
    settings = alike.settings
    style = style_of(pack, settings, [])
    scope = scope_of(pack, work_out_mix(pack, settings.scenario), named_blocks(pack), settings, [])
    maps = {}
    for id_, boards in draw_maps(style, scope).items():
        tiling = plan_tiles(alike.job.area, boards)
        hashes = [tile.front.drawing.digest for tile in cut_tiles(style.palette, tiling)]
        maps[id_] = pack.game.maps[id_], tiling, hashes
    return maps


def _sheets(entries: Sequence[Entry]) -> dict[str, list[str]]:
    hashes: dict[str, list[str]] = {}
    for entry in entries:
        if entry["kind"] == "map":
            hashes.setdefault(entry["of"], []).append(entry["hash"])
    return hashes


def _is_more_paper(layout: Layout, panels: list[Panel], ids: set[str]) -> bool:
    """In sheets and, between as many, in the room that is left for other pieces."""
    tiles = [piece for piece in layout.pieces if piece.kind == "map" and piece.id in ids]
    pasted = len(patch_sheets(layout.job, [], {}, panels)), sum(panel.width * panel.height for panel in panels)
    area = sum(tile.front.drawing.width * tile.front.drawing.height for tile in tiles)
    return pasted > (len(patch_sheets(layout.job, tiles, layout.tilings, [])), area)
