"""A drawn kit -> PNG files: every piece for virtual tabletops, and the previews."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.drawing import Drawing
from generator.layout import Drawn
from generator.output.files import whole_map
from generator.render.png import pixel_size, png_files
from generator.share.previews import counter_board, overview, with_notice
from generator.sheets.cards import stamped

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


_Subject = tuple[str, str, str, Drawing]


def _pictures(drawn: Drawn, subjects: Sequence[_Subject], scale: float) -> list[Picture]:
    pack = drawn.studio.pack
    text = {"Title": pack.title, "Disclaimer": pack.notice, "Software": "bagkit"}
    files = png_files([drawing for *_, drawing in subjects], scale, text)
    return [
        Picture(f"{stem}.png", name, of, pixel_size(drawing, scale), data)
        for (stem, name, of, drawing), data in zip(subjects, files, strict=True)
    ]


def tabletop_pictures(drawn: Drawn) -> dict[str, list[Picture]]:
    """Cards and maps show the notice. A counter has no room, so it has it as metadata only."""
    studio = drawn.studio
    counters = [
        (f"tabletop/counters/{piece.id}-{side}", piece.name, piece.of, face.drawing)
        for piece in drawn.counters
        for side, face in (("front", piece.front), ("back", piece.back))
        if face
    ]
    cards = [
        (f"tabletop/cards/{card.id}", card.name, card.of, drawing)
        for card, drawing in zip(drawn.cards, stamped(studio, drawn.cards), strict=True)
    ]
    return {
        "counters": _pictures(drawn, counters, _COUNTER_PIXELS / studio.settings.counter_size),
        "cards": _pictures(drawn, cards, _CARD_SCALE),
        "maps": _pictures(drawn, _maps(drawn, "tabletop/maps/"), _MAP_SCALE),
    }


def preview_pictures(drawn: Drawn) -> dict[str, Picture]:
    """By name: overview, cover, counters and map-ID, less those that the kit has nothing for."""
    studio, title = drawn.studio, drawn.studio.pack.title
    subjects = [(("preview/overview", f"The pieces of {title}", "", overview(drawn)), 1600)]
    if drawn.booklet:
        cover = with_notice(studio, drawn.booklet.pages[0])
        subjects.append((("preview/cover", "The booklet’s cover", "", cover), 1200))
    if drawn.counters:
        subjects.append((("preview/counters", "The counters", "", counter_board(drawn)), 1600))
    subjects += [(subject, _THUMBNAIL_PIXELS) for subject in _maps(drawn, "preview/map-")]
    return {
        subject[0].removeprefix("preview/"): _pictures(drawn, [subject], pixels / _longest_side(subject[3]))[0]
        for subject, pixels in subjects
    }


def _longest_side(drawing: Drawing) -> float:
    return max(drawing.width, drawing.height)


def _maps(drawn: Drawn, prefix: str) -> list[_Subject]:
    return [
        (prefix + id_, tiling.board.name, id_, whole_map(drawn.studio, tiling.board))
        for id_, tiling in drawn.tilings.items()
    ]
