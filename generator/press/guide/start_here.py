"""A laid-out kit -> the pages of start-here.pdf."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, partial

import jinja2

from generator.base.bundled import TEMPLATES
from generator.base.findings import Place, Source
from generator.base.phrases import plural
from generator.compose.pieces.pictures import draw_picture
from generator.compose.pieces.piece import Piece
from generator.compose.text.writer import Writer
from generator.graphics.document import Block, Heading, Paragraph, rich, run, table
from generator.graphics.drawing import Box, Drawing, Shape
from generator.graphics.typeset.column import Column
from generator.graphics.typeset.lines import label
from generator.graphics.typeset.slices import Slice, height_of, paginate, stack
from generator.graphics.typeset.studio import Studio
from generator.pack.nodes import Wording
from generator.press.guide import alignment
from generator.press.guide.bag_label import HEIGHT, bag_label
from generator.press.sheets.sheet import Cluster, finish, piece_area

_TEXT_SIZE = 9.5
_GUTTER = 6.0
_COLUMN = 92.0
_SAMPLE = 13.0
# Past this, a packing list of every name would be longer than it is useful.
_MOST_NAMES = 60
_FILES = {
    "booklet": ("booklet-print.pdf", "Plain paper"),
    "counters": ("counters.pdf", "Thin card"),
    "cards": ("cards.pdf", "Card"),
    "maps": ("maps.pdf", "Plain paper"),
}


def start_here(studio: Studio, writer: Writer, pieces: Sequence[Piece], sides: Mapping[str, int]) -> list[Drawing]:
    """`sides` is the number of pages to print for each part that the kit has."""
    area = piece_area(studio.settings.paper)
    count = max(1, min(3, int((area.width + _GUTTER) // (_COLUMN + _GUTTER))))
    column = Column(
        studio, (area.width - (count - 1) * _GUTTER) / count, _TEXT_SIZE, partial(draw_picture, studio, writer)
    )
    height = area.height - HEIGHT - 14
    first_half = column.set([*_what_to_print(studio, sides), *_packing_list(writer, pieces, sides)])
    second_half = column.set(_assembly(studio, writer, pieces, sides))
    if count > 1 and max(height_of(first_half), height_of(second_half)) <= height:
        columns = [first_half, second_half]
    else:
        columns = _in_columns(first_half + second_half, count, height, area.height - 8)
    pages = []
    for first in range(0, len(columns), count):
        page = Cluster(area.width, area.height)
        for index, slices in enumerate(columns[first : first + count]):
            page.shapes += stack(slices, index * (column.width + _GUTTER), 4)
        pages.append(page)
    top = area.height - HEIGHT - 2
    text_end = 4 + max(map(height_of, columns[:count]))
    pages[0].shapes += _counter_gallery(studio, pieces, Box(0, text_end + 6, area.width, top - text_end - 12))
    pages[0].shapes += label(
        studio, "Bag label: cut it out and slip it in, facing outward", 2, top - 1.8, 7, studio.muted, font="text"
    )
    pages[0].shapes.append(bag_label(studio, writer).at(2, top))
    if studio.settings.backs == "duplex" and "counters" in sides:
        spot = Box(area.width - 13, top + HEIGHT / 2, 0, 0)
        pages[0].shapes += alignment.cross(studio, spot.x, spot.y)
        pages.insert(1, _alignment_page(column, area, spot))
    return [finish(studio, page, "Start here").drawing for page in pages]


def _in_columns(slices: list[Slice], count: int, above_label: float, height: float) -> list[list[Slice]]:
    """Only the first page's `count` columns leave room for the bag label."""
    columns = paginate(slices, above_label)
    placed = {id(part) for column in columns[:count] for part in column}
    return columns[:count] + paginate([part for part in slices if id(part) not in placed], height)


def _what_to_print(studio: Studio, sides: Mapping[str, int]) -> list[Block]:
    settings = studio.settings
    rows = []
    for part, pages in sides.items():
        both = part == "booklet" or (part == "counters" and settings.backs == "duplex")
        file, stock = _FILES[part]
        rows.append([run(file, "bold"), pages // (1 + both), stock, f"Both, {settings.flip} edge" if both else "One"])
    advice = rich(
        f"Print on {settings.paper.label} paper at ",
        run("actual size (100%)", "bold"),
        ", never “fit to page”. The bars at the foot of this sheet are 50 mm long if you got it right.",
        " To read the rules on a screen, open booklet.pdf." * ("booklet" in sides),
    )
    files = [table(["File", "Sheets", "Stock", "Sides"], rows, "lcll")] if rows else []
    return [
        Heading(rich("Start here"), 1, "guide.start"),
        Paragraph(advice),
        *files,
    ]


def _packing_list(writer: Writer, pieces: Sequence[Piece], sides: Mapping[str, int]) -> list[Block]:
    names = {str(component.id): component.short_name for component in writer.mix.components}
    counters = Counter(piece.of for piece in pieces if piece.kind == "counter")
    cards = Counter(piece.name for piece in pieces if piece.kind == "card")
    maps = dict.fromkeys(piece.of for piece in pieces if piece.kind == "map")
    lists: dict[str, Sequence[tuple[str, int]]] = {
        "counter": [(names[id_], number) for id_, number in counters.items()],
        "card": list(cards.items()),
        "map": [(writer.game.maps[id_].name, 1) for id_ in maps],
        "booklet": [("", 1)] * ("booklet" in sides),
    }
    blocks: list[Block] = [Heading(rich("Packing list"), 2, "guide.packing")]
    for what, things in lists.items():
        if total := sum(number for _, number in things):
            shown = [(name, number) for name, number in things if name] if len(things) <= _MOST_NAMES else []
            items = (rich(" · " if i else ": ", name, f"\xa0×{n}" * (n > 1)) for i, (name, n) in enumerate(shown))
            blocks.append(Paragraph(rich(run(plural(total, what), "bold"), *items)))
    return blocks if len(blocks) > 1 else []


def _counter_gallery(studio: Studio, pieces: Sequence[Piece], room: Box) -> list[Shape]:
    """One of each counter with how many there are, to check the bag against, if the page has room."""
    counters = [piece for piece in pieces if piece.kind == "counter"]
    numbers = Counter(piece.of for piece in counters)
    samples = {piece.of: piece.front.drawing for piece in reversed(counters)}
    per_row = int(room.width // (_SAMPLE + 1.5))
    if -(-len(numbers) // per_row) * (_SAMPLE + 5.5) > room.height:
        return []
    shapes: list[Shape] = []
    for index, (id_, number) in enumerate(numbers.items()):
        x = index % per_row * (room.width - _SAMPLE) / (per_row - 1)
        y = room.y + index // per_row * (_SAMPLE + 5.5)
        shapes.append(samples[id_].scaled_to(_SAMPLE, _SAMPLE).at(x, y))
        shapes += label(studio, f"×{number}", x + _SAMPLE / 2, y + _SAMPLE + 3.2, 8, studio.ink, "c", "text")
    return shapes


@cache
def _template() -> jinja2.Template:
    text = (TEMPLATES / "start-here.md.j2").read_text(encoding="utf-8")
    return jinja2.Environment(trim_blocks=True, undefined=jinja2.StrictUndefined).from_string(text)


def _assembly(studio: Studio, writer: Writer, pieces: Sequence[Piece], sides: Mapping[str, int]) -> list[Block]:
    tiles = [piece.of for piece in pieces if piece.kind == "map"]
    # A map on one sheet has nothing to join.
    parts = [part for part in sides if part != "maps" or len(tiles) > len(set(tiles))]
    text = _template().render(settings=studio.settings, parts=parts)
    return writer.page(Wording(text, Place(Source("start-here.md.j2", TEMPLATES, TEMPLATES, text))))


def _alignment_page(column: Column, area: Box, spot: Box) -> Cluster:
    studio = column.studio
    x, y = (area.width - spot.x, spot.y) if studio.settings.flips_sideways else (spot.x, area.height - spot.y)
    words = Paragraph(rich(alignment.INSTRUCTIONS.format(flip=studio.settings.flip)))
    slices = column.set([Heading(rich("Alignment test"), 1, "guide.alignment"), words])
    text = stack(slices, (area.width - column.width) / 2, (area.height - height_of(slices)) / 2)
    return Cluster(area.width, area.height, [*text, *alignment.target(studio, x, y)])
