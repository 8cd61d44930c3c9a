"""Blocks -> the slices of one column of text."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.graphics import document as doc
from generator.graphics.drawing import POINT, Anchor, Box, Panels, Path, moved, rectangle, rule
from generator.graphics.typeset import forms
from generator.graphics.typeset.lines import CAP_HEIGHT, LEADING, draw_line
from generator.graphics.typeset.listings import set_listing
from generator.graphics.typeset.slices import Slice, fused, height_of, inline_picture_words, picture_words
from generator.graphics.typeset.tables import DrawPicture, set_table
from generator.graphics.typeset.typesetter import Typesetter
from generator.graphics.typeset.words import line_width, wrap

_INDENT = 3.6
_CITING_DEPTH = 1.4
_GUTTER = 3.0
_CALLOUT_INDENT = 2.8
_NARROWEST = 25
# Text that runs no further than this below its picture stays on one page with it.
_LONGEST_ENTRY = 25
# No slice is taller than this, so that each fits a card, and the smallest page of a booklet.
_TALLEST_SLICE = 90
_HEADING_LINES = 3
_SMALLEST_CODE = 5


@dataclass(frozen=True)
class TextColumn:
    """`size` is the body text's, in points. `draw` makes a picture no wider than the width it is given.

    A long track shrinks to fit the `height`.
    """

    setter: Typesetter
    width: float
    size: float
    draw: DrawPicture
    counter_size: float
    height: float = math.inf

    @property
    def leading(self) -> float:
        return self.size * POINT * LEADING

    @property
    def _baseline(self) -> float:
        return (self.leading + CAP_HEIGHT * self.size * POINT) / 2

    def with_page(self, part: Slice, page: int) -> Slice:
        """The first line of a paragraph that cites an anchor, once that anchor's page is known."""
        x, color = _CITING_DEPTH * _INDENT - 1.6, self.setter.palette.accent
        number = self.setter.label(page, x, self._baseline, self.size, color, "r", "bold", within=x)
        return part._replace(shapes=(*number, *part.shapes))

    def set(self, blocks: Sequence[doc.Block]) -> list[Slice]:
        slices: list[Slice] = []
        before: doc.Block | None = None
        opened = 0
        for block in blocks:
            if isinstance(block, doc.Spread):
                if block.opens:
                    opened = len(slices)
                else:
                    slices[opened + 1 :] = [part._replace(facing=part.facing + 1) for part in slices[opened + 1 :]]
            elif parts := self._set(block):
                glued = _belong_together(before, block)
                new_page = isinstance(before, doc.Break) and before.kind != "rule"
                slices += [parts[0]._replace(gap=self._gap(before, block), glued=glued, new_page=new_page), *parts[1:]]
                before = block
            elif isinstance(block, doc.Break):
                before = block
        return slices

    def _gap(self, before: doc.Block | None, block: doc.Block) -> float:
        if isinstance(block, doc.Heading):
            lines = 0.6 if isinstance(before, doc.Heading) else (1.7, 1.2, 0.7)[block.level - 1]
        elif isinstance(before, doc.Heading) and before.level == 1:
            lines = 0.55
        elif isinstance(before, doc.Heading):
            lines = 0.15 if isinstance(block, doc.Paragraph) else 0.35
        elif isinstance(block, doc.Beside):
            lines = 1.0
        elif isinstance(block, doc.Paragraph) and isinstance(before, doc.Paragraph):
            lines = 0.14 if block.tight else 0.4
        else:
            lines = 0.2 if isinstance(block, doc.Listing) else 0.5
        return lines * self.leading

    def _set(self, block: doc.Block) -> list[Slice]:
        match block:
            case doc.Heading():
                return self._heading(block)
            case doc.Paragraph():
                # Cards and pages are tried in several ways, so most paragraphs are set more than once.
                return self.setter.remembered((block, self.width, self.size), lambda: self._paragraph(block))
            case doc.TextTable():
                return set_table(self.setter, block, self.width, self.size, self.draw)
            case doc.Listing():
                return set_listing(self.setter, block, self.width, self.size)
            case doc.Callout():
                return self._callout(block)
            case doc.Beside():
                return self._beside(block)
            case doc.Picture():
                return self._picture(block)
            case doc.Spaces():
                spaces = forms.set_spaces(self.setter, block, self.width, self.height, self.counter_size)
                return _saying(spaces, _form_words(block))
            case doc.Boxes():
                return _saying(forms.set_boxes(self.setter, block, self.width, self.size), _form_words(block))
            case doc.Blanks():
                return _saying(forms.set_blanks(self.setter, block, self.width, self.size), _form_words(block))
            case doc.Spread():
                return []
            case doc.Break():
                hairline = rule(0, self.width, 0.5, self.setter.palette.hairline)
                return [Slice(1, [hairline])] if block.kind == "rule" else []

    def _heading(self, block: doc.Heading) -> list[Slice]:
        setter, palette = self.setter, self.setter.palette
        font, size = (("title", self.size + 7), ("bold", self.size + 3), ("bold", self.size + 1))[block.level - 1]
        lines = len(setter.set_lines(block.text, font, self.width, self.size).lines)
        lines = min(max(lines, _HEADING_LINES), 3 * _HEADING_LINES)
        title = setter.fit(block.text, font, self.width, (size, self.size), lines=lines, where="a heading")
        color = palette.ink if block.level == 3 else palette.accent
        top = 0.5
        shapes = title.draw(0, top, color=color)
        height = top + title.height + 0.8
        if block.aside:
            aside = setter.fit(block.aside, "text", self.width, (self.size, self.size), lines=12, where="a heading")
            if len(title.lines) == 1 and title.width + 2 + aside.width <= self.width:
                shapes += aside.draw(self.width, top + title.height - aside.height, "r", palette.muted)
            else:
                shapes += aside.draw(0, height + 0.8, color=palette.muted)
                height += aside.height + 1.6
        if block.level == 1:
            height += 1.3
            shapes.append(rule(0, self.width, height - 0.3, palette.ink, 0.2 if palette.saver else 0.5))
        words = doc.plain(block.text)
        if block.anchor:
            shapes.append(Anchor(0, block.anchor, words, block.level))
        said = ((block.level, words), (0, doc.plain(block.aside)), *inline_picture_words(setter, block.text))
        return [Slice(height, shapes, words=said)]

    def _paragraph(self, block: doc.Paragraph) -> list[Slice]:
        depth = block.depth + (_CITING_DEPTH if block.cites else 0)
        indent = min(depth * _INDENT + max(0, len(block.bullet) - 2) * 1.5, self.width / 2)
        measured = self.setter.words(block.text)
        size, baseline = self.size, self._baseline
        if block.keeps_lines and (widest := max(line_width(line, 1) for line in wrap(measured, 1, math.inf))):
            size = max(_SMALLEST_CODE, min(0.9 * size, (self.width - indent - 1) / widest))
        drawn = [draw_line(text, indent, baseline, size) for text in wrap(measured, size, self.width - indent)]
        if block.bullet:
            x, color = indent - 1.2, self.setter.palette.accent
            drawn[0][:0] = self.setter.label(block.bullet, x, baseline, self.size, color, "r", "bold", within=x + 0.5)
        if block.anchor:
            drawn[0].append(Anchor(0, block.anchor))
        words = doc.plain(block.text).replace(":\n", ": ").replace("\n", " · ")
        if block.bullet[:1].isalnum():
            words = f"{block.bullet} {words}"
        said = ((0, words), *inline_picture_words(self.setter, block.text))
        first = Slice(self.leading, drawn[0], words=said, cites=block.cites)
        # No line stands alone at the top or foot of a page.
        glued = (1, len(drawn) - 1)
        return [first, *(Slice(self.leading, drawn[index], glued=index in glued) for index in range(1, len(drawn)))]

    def _callout(self, block: doc.Callout) -> list[Slice]:
        if self.width < _NARROWEST:
            return self.set(block.blocks)
        inner = replace(self, width=self.width - _CALLOUT_INDENT - 1).set(block.blocks)
        palette, slices = self.setter.palette, []
        for index, part in enumerate(inner):
            above = part.gap if index else 0.7
            height = above + part.height + (0.7 if index == len(inner) - 1 else 0)
            # Each strip of ground overlaps the one before, so that no seam shows between them.
            top = -0.1 if index else -0.0  # The sign is printed, and is part of a card's hash.
            ground = Path(rectangle(Box(0, top, self.width, height - top)), palette.ground)
            bar = Path(rectangle(Box(0, top, 0.3 if palette.saver else 0.7, height - top)), palette.accent)
            text = moved(part.shapes, _CALLOUT_INDENT, above)
            slices.append(part._replace(height=height, shapes=[ground, bar, text], gap=0, head=None))
        return slices

    def _picture(self, block: doc.Picture) -> list[Slice]:
        picture = self.draw(block, self.width)
        panels, together = (picture.panels, picture.together) if isinstance(picture, Panels) else ((picture,), 1)
        slices = [
            Slice(panel.height, [panel.at((self.width - panel.width) / 2, 0)], Panels.GAP, glued=0 < index < together)
            for index, panel in enumerate(panels)
        ]
        return _saying(slices, picture_words(block, picture))

    def _beside(self, block: doc.Beside) -> list[Slice]:
        picture = self.draw(block.picture, self.width * (0.6 if block.picture.kind == "setup" else 0.5))
        indent = picture.width + _GUTTER
        beside = [part.indented(indent) for part in replace(self, width=self.width - indent).set(block.blocks)]
        count = 1
        whole = height_of(beside) < picture.height + _LONGEST_ENTRY
        while (
            count < len(beside)
            and (whole or height_of(beside[:count]) < picture.height or beside[count].glued)
            and height_of(beside[: count + 1]) <= _TALLEST_SLICE
        ):
            count += 1
        top = fused(beside[:count]) if beside else Slice(0)
        top = top._replace(height=max(top.height, picture.height), shapes=[picture.at(0, 0), *top.shapes])
        return _saying([top, *beside[count:]], picture_words(block.picture, picture))


def _saying(slices: list[Slice], words: tuple[tuple[int, str], ...]) -> list[Slice]:
    return [*(first._replace(words=first.words + words) for first in slices[:1]), *slices[1:]]


def _form_words(block: doc.Spaces | doc.Boxes | doc.Blanks) -> tuple[tuple[int, str], ...]:
    labels = [doc.plain(text) for text in doc.texts(block)]
    if isinstance(block, doc.Spaces):
        labels = [*block.labels, *labels]
    elif isinstance(block, doc.Boxes) and block.count:
        labels.append(f"Boxes: {block.count}")
    return ((0, " | ".join(filter(None, labels))),)


def _belong_together(before: doc.Block | None, block: doc.Block) -> bool:
    """A heading and its text, a table and what introduces it, a ruling and what it is about."""
    if isinstance(before, doc.Heading) or (isinstance(before, doc.Paragraph) and before.keep_with_next):
        return True
    if isinstance(block, doc.TextTable):
        return block.is_key or isinstance(before, doc.Paragraph | doc.Beside)
    if isinstance(block, doc.Paragraph):
        is_kept = isinstance(before, doc.TextTable) or (isinstance(before, doc.Listing) and before.is_kept_whole)
        return block.tight and is_kept
    return isinstance(block, doc.Callout | doc.Listing)
