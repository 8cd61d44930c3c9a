"""A drawn kit -> PNG files: every piece for virtual tabletops, and the previews."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.graphics.drawing import Drawing
from generator.graphics.writers.png import pixel_size, png_files
from generator.press.layout import Drawn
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


def _pictures(drawn: Drawn, subjects: Sequence[_Subject], scale: float) -> list[Picture]:
    pack = drawn.studio.pack
    text = {"Title": pack.title, "Disclaimer": pack.notice, "Software": "bagkit"}
    files = png_files([subject.drawing for subject in subjects], scale, text)
    return [
        Picture(f"{stem}.png", name, of, pixel_size(drawing, scale), data)
        for (stem, name, of, drawing), data in zip(subjects, files, strict=True)
    ]


def tabletop_pictures(drawn: Drawn) -> dict[str, list[Picture]]:
    """Cards and maps show the notice. A counter has no room, so it has it as metadata only."""
    studio = drawn.studio
    counters = [
        _Subject(f"tabletop/counters/{piece.id}-{side}", piece.name, piece.of, face.drawing)
        for piece in drawn.counters
        for side, face in (("front", piece.front), ("back", piece.back))
        if face
    ]
    cards = [
        _Subject(f"tabletop/cards/{card.id}", card.name, card.of, drawing)
        for card, drawing in zip(drawn.cards, stamped(studio, drawn.cards), strict=True)
    ]
    maps = [
        _Subject(f"tabletop/maps/{id_}", tiling.board.name, id_, whole_map(studio, tiling.board))
        for id_, tiling in drawn.tilings.items()
    ]
    return {
        "counters": _pictures(drawn, counters, _COUNTER_PIXELS / studio.settings.counter_size),
        "cards": _pictures(drawn, cards, _CARD_SCALE),
        "maps": _pictures(drawn, maps, _MAP_SCALE),
    }


def preview_pictures(drawn: Drawn) -> dict[str, Picture]:
    """By name: overview, cover, counters and map-ID, less those that the kit has nothing for."""
    studio = drawn.studio
    previews: dict[str, Picture] = {}

    def add(key: str, name: str, drawing: Drawing, pixels: int, of: str = "") -> None:
        scale = pixels / max(drawing.width, drawing.height)
        (previews[key],) = _pictures(drawn, [_Subject(f"preview/{key}", name, of, drawing)], scale)

    add("overview", f"The pieces of {studio.pack.title}", overview(drawn), 1600)
    if drawn.booklet:
        add("cover", "The booklet’s cover", with_notice(studio, drawn.booklet.pages[0]), 1200)
    if drawn.counters:
        add("counters", "The counters", counter_board(drawn), 1600)
    for id_, tiling in drawn.tilings.items():
        add(f"map-{id_}", tiling.board.name, whole_map(studio, tiling.board), _THUMBNAIL_PIXELS, id_)
    return previews
