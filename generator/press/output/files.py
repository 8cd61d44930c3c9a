"""A layout -> the bytes of each file in the kit."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from generator.compose.pieces.maps.hex_map import DrawnMap
from generator.graphics.document import rich
from generator.graphics.drawing import Drawing, moved
from generator.graphics.writers.pdf import About, pdf_bytes
from generator.graphics.writers.svg import FONT_FOLDER, SvgWriter, font_files
from generator.press.layout import Layout
from generator.press.sheets.cards import are_two_sided, stamped
from generator.press.sheets.sheet import PrintJob

BOOKLET = "booklet.pdf"


class KitFile(NamedTuple):
    """`part` is what --only calls it, or else "guide" or "fonts". `pages` is for a PDF."""

    name: str
    part: str
    data: bytes
    pages: int | None = None


def kit_pdf(layout: Layout, what: str, pages: Sequence[Drawing], two_sided: bool = False, linked: bool = True) -> bytes:
    pack, settings = layout.pack, layout.settings
    flip = settings.flip if two_sided else None
    about = About(f"{pack.title}: {what}", pack.notice, pack.game.language or "en", flip, linked)
    return pdf_bytes(pages, about, gray=settings.ink == "gray")


def pdf_files(layout: Layout, parts: Collection[str]) -> Iterator[KitFile]:
    duplex = layout.settings.backs == "duplex" and "counters" in layout.sheets
    two_sided = {"counters": duplex, "cards": are_two_sided(layout.job, layout.artwork.cards)}

    def pdf(name: str, part: str, what: str, pages: Sequence[Drawing], **options: bool) -> KitFile:
        return KitFile(name, part, kit_pdf(layout, what, pages, **options), len(pages))

    if "guide" in parts:
        yield pdf("start-here.pdf", "guide", "start here", layout.guide, two_sided=duplex)
    if "booklet" in parts and layout.artwork.booklet:
        yield pdf(BOOKLET, "booklet", "rules", layout.artwork.booklet.pages)
        yield pdf("booklet-print.pdf", "booklet", "rules, to fold", layout.imposed, two_sided=True, linked=False)
    for part, sheets in layout.sheets.items():
        if part in parts:
            pages = [sheet.drawing for sheet in sheets]
            yield pdf(f"{part}.pdf", part, part, pages, two_sided=two_sided.get(part, False))


def svg_files(layout: Layout, parts: Collection[str]) -> Iterator[KitFile]:
    pack = layout.pack
    writer = SvgWriter(gray=layout.settings.ink == "gray")

    def svg(name: str, part: str, title: str, drawing: Drawing) -> KitFile:
        return KitFile(f"svg/{name}.svg", part, writer.write(drawing, f"{pack.title}: {title}", pack.notice).encode())

    if "counters" in parts:
        for number, sheet in enumerate(layout.sheets.get("counters", ()), 1):
            yield svg(f"counters-{number}", "counters", "counters", sheet.drawing)
    if "cards" in parts:
        for card, drawing in zip(layout.artwork.cards, stamped(layout.job, layout.artwork.cards), strict=True):
            yield svg(card.id, "cards", card.name, drawing)
            if card.back:
                yield svg(f"{card.id}.back", "cards", f"{card.name}, back", card.back.drawing)
    if "maps" in parts:
        for id_, tiling in layout.tilings.items():
            yield svg(f"map-{id_}", "maps", tiling.board.name, whole_map(layout.job, tiling.board))
    for name, data in sorted(font_files(writer.fonts.values()).items()):
        yield KitFile(f"svg/{FONT_FOLDER}/{name}", "fonts", data)


def whole_map(job: PrintJob, board: DrawnMap) -> Drawing:
    """The map in one piece, with the notice and the stamp under it."""
    drawing = board.drawing
    foot = job.setter.fit(rich(job.imprint.notice, job.imprint.stamp), "text", drawing.width - 4, (7, 5), lines=50)
    words = moved(foot.draw(0, 0, color=job.palette.muted), 2, drawing.height + 1.5)
    return Drawing(drawing.width, drawing.height + foot.height + 3.5, (*drawing.shapes, words))
