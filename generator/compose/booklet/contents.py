"""The table of contents, and the credits that share its page."""

from typing import NamedTuple

from generator.compose.text.writer import Writer
from generator.graphics.document import Block, Heading, Paragraph, Rich, rich
from generator.graphics.drawing import Box, Link, Path, line
from generator.graphics.typeset.column import Column
from generator.graphics.typeset.lines import LEADING, fit, label
from generator.graphics.typeset.slices import Slice


class Listed(NamedTuple):
    text: Rich
    level: int
    anchor: str


def contents_slices(column: Column, listed: list[Listed], pages: dict[str, int]) -> list[Slice]:
    """A line is as tall whatever its page number, so the contents can be measured before those are known."""
    studio, width, sizes = column.studio, column.width, (column.size, column.size)
    slices = column.set([Heading(rich("Contents"), 1)])
    for text, level, anchor in listed:
        indent, font = (0, "bold") if level == 1 else (4, "text")
        words = fit(studio, text, font, width - indent - 10, sizes, lines=12, leading=LEADING, where="the contents")
        height = words.height + 1.7
        baseline = height - 0.85
        dots = line((width - 6, baseline), (min(indent + words.width + 1.5, width - 6), baseline))
        shapes = [
            *words.draw(studio, indent, 0.85, color=studio.ink),
            Path(dots, None, studio.muted, 0.22, (0.001, 1.2), "round"),
            *label(studio, pages.get(anchor, ""), width, baseline, column.size, studio.ink, "r", font),
            Link(Box(0, 0, width, height), f"#{anchor}"),
        ]
        slices.append(Slice(height, shapes, gap=2 if len(slices) == 1 else 0.5 * (level == 1), glued=len(slices) == 1))
    return slices if listed else []


def credits_blocks(writer: Writer) -> list[Block]:
    """The pack's own credits come first, then those that it inherits."""
    credits = sorted(dict.fromkeys(writer.game.credits), key=lambda text: text.place.source.root != writer.pack.root)
    blocks = [block for text in credits for block in writer.prose(text)]
    if writer.game.notices:
        blocks.append(Paragraph(rich(*(rich(text, " ", font="bold") for text in dict.fromkeys(writer.game.notices)))))
    return [Heading(rich("Credits"), 1, "credits"), *blocks] if blocks else []
