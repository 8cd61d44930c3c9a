"""The table of contents, and the credits that share its page."""

from typing import NamedTuple

from generator.compose.text.prose import Prose
from generator.graphics.document import Block, Heading, Paragraph, Rich, plain, rich
from generator.graphics.drawing import Box, Link, Path, line
from generator.graphics.typeset.column import TextColumn
from generator.graphics.typeset.lines import LEADING
from generator.graphics.typeset.slices import Slice
from generator.pack.pack import Pack


class ContentsEntry(NamedTuple):
    text: Rich
    level: int
    anchor: str


def contents_entries(blocks: list[Block]) -> list[ContentsEntry]:
    return [
        ContentsEntry(block.text, block.level, block.anchor or "")
        for block in blocks
        if isinstance(block, Heading) and block.level < 3 and plain(block.text).strip()
    ]


def contents_slices(column: TextColumn, entries: list[ContentsEntry], pages: dict[str, int]) -> list[Slice]:
    """A line is as tall whatever its page number, so the contents can be measured before those are known."""
    setter, width, sizes = column.setter, column.width, (column.size, column.size)
    slices = column.set([Heading(rich("Contents"), 1)])
    for text, level, anchor in entries:
        indent, font, gap = (0, "bold", 0.5) if level == 1 else (4, "text", 0.0)
        words = setter.fit(text, font, width - indent - 10, sizes, lines=12, leading=LEADING, where="the contents")
        height = words.height + 1.7
        baseline = height - 0.85
        dots = line((width - 6, baseline), (min(indent + words.width + 1.5, width - 6), baseline))
        shapes = [
            *words.draw(indent, 0.85, color=setter.palette.ink),
            Path(dots, None, setter.palette.muted, 0.22, (0.001, 1.2), "round"),
            *setter.label(pages.get(anchor, ""), width, baseline, column.size, setter.palette.ink, "r", font),
            Link(Box(0, 0, width, height), f"#{anchor}"),
        ]
        is_first = len(slices) == 1
        slices.append(Slice(height, shapes, gap=2 if is_first else gap, glued=is_first))
    return slices if entries else []


def credits_blocks(pack: Pack, prose: Prose) -> list[Block]:
    blocks = [block for text in pack.credits for block in prose.blocks(text)]
    if pack.game.notices:
        blocks.append(Paragraph(rich(*(rich(text, " ", font="bold") for text in dict.fromkeys(pack.game.notices)))))
    return [Heading(rich("Credits"), 1, "credits"), *blocks] if blocks else []
