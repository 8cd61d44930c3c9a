"""A drawn kit -> PNG files: every piece for virtual tabletops, and the previews."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.graphics.drawing import Drawing
from generator.graphics.writers.png import pixel_size, png_files
from generator.press.layout import Layout
from generator.press.output.files import whole_map
from generator.press.sheets.cards import stamped
from generator.workflows.share.previews import counter_board, overview, with_notice

# Pixels to a millimeter. A counter has the same number of pixels whatever its size in print.
_COUNTER_PIXELS = 256
_CARD_SCALE = 8
_MAP_SCALE = 6
_THUMBNAIL_PIXELS = 900


class Picture(NamedTuple):
    """`of` is the id in the pack of what it shows."""

    path: str
    name: str
    of: str
    size: tuple[int, int]
    data: bytes


class _Subject(NamedTuple):
    stem: str
    name: str
    of: str
    drawing: Drawing


def _pictures(layout: Layout, subjects: Sequence[_Subject], scale: float) -> list[Picture]:
    pack = layout.pack
    text = {"Title": pack.title, "Disclaimer": pack.notice, "Software": "bagkit"}
    files = png_files([subject.drawing for subject in subjects], scale, text)
    return [
        Picture(f"{stem}.png", name, of, pixel_size(drawing, scale), data)
        for (stem, name, of, drawing), data in zip(subjects, files, strict=True)
    ]


def tabletop_pictures(layout: Layout) -> dict[str, list[Picture]]:
    """Cards and maps show the notice. A counter has no room, so it has it as metadata only."""
    counters = [
        _Subject(f"tabletop/counters/{piece.id}-{side}", piece.name, piece.of, face.drawing)
        for piece in layout.artwork.counters
        for side, face in (("front", piece.front), ("back", piece.back))
        if face
    ]
    cards = [
        _Subject(f"tabletop/cards/{card.id}", card.name, card.of, drawing)
        for card, drawing in zip(layout.artwork.cards, stamped(layout.job, layout.artwork.cards), strict=True)
    ]
    maps = [
        _Subject(f"tabletop/maps/{id_}", tiling.board.name, id_, whole_map(layout.job, tiling.board))
        for id_, tiling in layout.tilings.items()
    ]
    return {
        "counters": _pictures(layout, counters, _COUNTER_PIXELS / layout.settings.counter_size),
        "cards": _pictures(layout, cards, _CARD_SCALE),
        "maps": _pictures(layout, maps, _MAP_SCALE),
    }


def preview_pictures(layout: Layout) -> dict[str, Picture]:
    """By name: overview, cover, counters and map-ID, less those that the kit has nothing for."""
    previews: dict[str, Picture] = {}

    def add(key: str, name: str, drawing: Drawing, pixels: int, of: str = "") -> None:
        scale = pixels / max(drawing.width, drawing.height)
        (previews[key],) = _pictures(layout, [_Subject(f"preview/{key}", name, of, drawing)], scale)

    add("overview", f"The pieces of {layout.pack.title}", overview(layout), 1600)
    if layout.artwork.booklet:
        add("cover", "The booklet’s cover", with_notice(layout.job, layout.artwork.booklet.pages[0]), 1200)
    if layout.artwork.counters:
        add("counters", "The counters", counter_board(layout), 1600)
    for id_, tiling in layout.tilings.items():
        add(f"map-{id_}", tiling.board.name, whole_map(layout.job, tiling.board), _THUMBNAIL_PIXELS, id_)
    return previews
