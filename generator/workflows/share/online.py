"""A table -> its VASSAL module, its Tabletop Simulator saves, and the key to its loose pictures."""

import json
from collections.abc import Mapping

from generator.compose.pieces.piece import Piece
from generator.graphics.writers.png import pixel_size
from generator.press.layout import Layout
from generator.workflows.export.pictures import Renderer
from generator.workflows.export.table import GameBoard, GameTable
from generator.workflows.export.tts import PICTURES, tts_files
from generator.workflows.export.vassal import vassal_files
from generator.workflows.share.pictures import tabletop_scale

TTS = "tabletop-simulator"


def online_files(
    layout: Layout, table: GameTable, renderer: Renderer, base_url: str | None, licenses: Mapping[str, bytes]
) -> dict[str, bytes]:
    """`base_url` is where the release's folder will be hosted. A game with no pieces has none of these files."""
    if not table.tokens and not table.boards:
        return {}
    terms = {**licenses, "NOTICE.txt": f"{table.notice}\n".encode()} if table.notice else licenses
    address = f"{base_url.rstrip('/')}/{TTS}/{PICTURES}/" if base_url else f"{PICTURES}/"
    return {
        **{f"vassal/{name}": module for name, module in vassal_files(table, renderer, terms).items()},
        **{f"{TTS}/{name}": data for name, data in tts_files(table, address, renderer).items()},
        "tabletop/tabletop.json": _key(layout, table),
    }


def _key(layout: Layout, table: GameTable) -> bytes:
    scale, counters, cards = tabletop_scale(table), layout.artwork.counters, layout.artwork.cards

    def pair(piece: Piece, front: str, back: str) -> dict[str, object]:
        about = {"id": piece.id, "of": piece.of, "name": piece.name, "size": pixel_size(piece.front.drawing, scale)}
        return about | {"front": front, "back": back if piece.back else None}

    key = {
        "title": table.title,
        "notice": table.notice,
        "pixels_per_mm": round(scale, 6),
        "counters": [pair(c, f"counters/{c.id}-front.png", f"counters/{c.id}-back.png") for c in counters],
        "cards": [pair(c, f"cards/{c.id}.png", f"cards/{c.id}.back.png") for c in cards],
        "maps": [_map(board, scale) for board in table.boards],
    }
    return json.dumps(key, ensure_ascii=False, indent=1).encode() + b"\n"


def _map(board: GameBoard, scale: float) -> dict[str, object]:
    grid = board.grid
    return {
        "id": board.id,
        "name": board.name,
        "picture": f"maps/{board.id}.png",
        "size": pixel_size(board.drawing, scale),
        "grid": {
            "hex_top": "pointy" if grid.top.is_pointy else "flat",
            "columns": grid.columns,
            "rows": grid.rows,
            "across_flats": round(board.hex_size * scale, 3),
            "step": [round(step * board.hex_size * scale, 3) for step in grid.top.steps],
            "centers": {str(hex_): [round(mm * scale, 1) for mm in board.center(hex_)] for hex_ in grid},
        },
    }
