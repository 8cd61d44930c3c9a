"""A drawn kit -> PNG files: loose pieces for virtual tabletops, and the previews."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.graphics.drawing import Drawing
from generator.graphics.writers.png import LONGEST_SIDE, pixel_size
from generator.press.layout import Layout
from generator.press.output.files import whole_map
from generator.press.sheets.cards import stamped
from generator.workflows.export.pictures import Renderer
from generator.workflows.export.table import GameTable
from generator.workflows.share.previews import counter_board, distinct_counters, overview, with_notice

# Past this, a gallery is more to scroll through than to look at.
MOST_SHOWN = 120
# Pixels to a millimeter. They are also those of VASSAL and Tabletop Simulator, so the pictures serve twice.
_TABLETOP_SCALE, _GALLERY_SCALE = 6, 12
_THUMBNAIL_PIXELS = 900


class PageImage(NamedTuple):
    """`of` is the id in the pack of what it shows."""

    path: str
    name: str
    of: str
    size: tuple[int, int]
    data: bytes


class Subject(NamedTuple):
    stem: str
    name: str
    of: str
    drawing: Drawing


def rendered(renderer: Renderer, subjects: Sequence[Subject], scale: float, *, in_rgb: bool = False) -> list[PageImage]:
    files = renderer.render([subject.drawing for subject in subjects], scale, in_rgb=in_rgb)
    return [
        PageImage(f"{stem}.png", name, of, pixel_size(drawing, scale), data)
        for (stem, name, of, drawing), data in zip(subjects, files, strict=True)
    ]


def tabletop_scale(table: GameTable) -> float:
    """A map that is too large for the usual scale brings every piece down with it."""
    longest = max((max(board.drawing.width, board.drawing.height) for board in table.boards), default=1)
    return min(_TABLETOP_SCALE, LONGEST_SIDE / longest)


def tabletop_pictures(layout: Layout, table: GameTable, renderer: Renderer) -> dict[str, list[PageImage]]:
    """Cards and maps show the notice. A counter has no room, so it has it as metadata only."""
    counters = [
        Subject(f"tabletop/counters/{piece.id}-{side}", piece.name, piece.of, face.drawing)
        for piece in layout.artwork.counters
        for side, face in (("front", piece.front), ("back", piece.back))
        if face
    ]
    fronts, backs = card_faces(layout, "tabletop/cards")
    maps = [Subject(f"tabletop/maps/{board.id}", board.name, board.id, board.drawing) for board in table.boards]
    kinds = {"counters": counters, "cards": fronts, "card backs": backs, "maps": maps}
    return {kind: rendered(renderer, subjects, tabletop_scale(table)) for kind, subjects in kinds.items()}


def card_faces(layout: Layout, folder: str) -> tuple[list[Subject], list[Subject]]:
    cards = layout.artwork.cards
    fronts = [
        Subject(f"{folder}/{card.id}", card.name, card.of, drawing)
        for card, drawing in zip(cards, stamped(layout.job, cards), strict=True)
    ]
    backs = [Subject(f"{folder}/{card.id}.back", card.name, card.of, card.back.drawing) for card in cards if card.back]
    return fronts, backs


def gallery_counters(layout: Layout, renderer: Renderer) -> list[PageImage]:
    """For the page, which shows them larger than a tabletop does."""
    pieces = distinct_counters(layout)[:MOST_SHOWN]
    subjects = [Subject(f"style/counters/{piece.id}", piece.name, piece.of, piece.front.drawing) for piece in pieces]
    return rendered(renderer, subjects, _GALLERY_SCALE, in_rgb=True)


def preview_pictures(layout: Layout) -> dict[str, PageImage]:
    """By name: overview, cover, counters and map-ID, less those that the kit has nothing for."""
    previews: dict[str, PageImage] = {}
    renderer = Renderer(layout.pack.title, layout.pack.notice)

    def add(key: str, name: str, drawing: Drawing, pixels: int, of: str = "") -> None:
        scale = pixels / max(drawing.width, drawing.height)
        (previews[key],) = rendered(renderer, [Subject(f"preview/{key}", name, of, drawing)], scale)

    add("overview", f"The pieces of {layout.pack.title}", overview(layout), 1600)
    if layout.artwork.booklet:
        add("cover", "The booklet’s cover", with_notice(layout.job, layout.artwork.booklet.pages[0]), 1200)
    if layout.artwork.counters:
        add("counters", "The counters", counter_board(layout), 1600)
    for id_, tiling in layout.tilings.items():
        add(f"map-{id_}", tiling.board.name, whole_map(layout.job, tiling.board), _THUMBNAIL_PIXELS, id_)
    return previews
