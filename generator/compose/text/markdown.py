"""Filled Markdown -> blocks."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from generator.base import limits
from generator.base.bundled import stock_art
from generator.base.findings import PackError, Place, error, warning
from generator.base.phrases import raised
from generator.compose.text.dialect import CASE, LABEL, github_slug, parse, parse_inline, slug
from generator.compose.text.html_tags import read_tag
from generator.compose.text.inline import PLAIN, InlineReader, Surroundings, picture_in
from generator.graphics import document as doc
from generator.graphics.document import Block, Heading, Paragraph, Rich, Run, plain
from generator.pack.assets import is_short_name
from generator.pack.fill import SLOT, Filled
from generator.pack.lookups import Call

if TYPE_CHECKING:
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

_HAS_MARKUP = re.compile(r"[*_`\[\]\\&<\n]|~~|^(?:[-+#>~]|[0-9]+[.)])")
_ALIGNMENTS = {"text-align:left": "l", "text-align:center": "c", "text-align:right": "r"}
_SIGNS = {"-": "–", "+": "+"}
_TICK_BOXES = {True: "☑", False: "□"}
# A list's number, or a case's, is no quantity.
_QUANTITY = re.compile(r"=? *[0-9]++(?![.)]|[a-z]{2})")
_BESIDE_WIDTH = 26

Expand = Callable[[Call, Place], list[Block]]


class MarkdownReader:
    """Reads one text. On a page, a picture may have a paragraph of its own. `expand` allows named blocks."""

    def __init__(
        self, filled: Filled, around: Surroundings, expand: Expand | None = None, *, is_page: bool = False
    ) -> None:
        self._filled = filled
        self._around = around
        self._findings = around.findings
        self._expand = expand
        self._is_page = is_page
        self._is_a_chapter = filled.place.keys[:1] == ("booklet",)
        self._words = InlineReader(filled, around)
        self._notes: dict[str, list[SyntaxTreeNode]] = {}

    def blocks(self) -> list[Block]:
        text = self._filled.skeleton
        if not _HAS_MARKUP.search(text) and not any(isinstance(i.value, Call) for i in self._filled.inserts):
            return [Paragraph(tuple(self._words.runs(text, PLAIN)))] if text else []
        blocks = list(self._children(self._tree(parse(text, self._filled.place)), 0))
        if self._notes:
            end = next((index for index, block in enumerate(blocks) if block == doc.Break("back_cover")), len(blocks))
            blocks[end:end] = self._footnotes()
        return blocks

    def inline(self) -> Rich:
        text = self._filled.skeleton
        if not _HAS_MARKUP.search(text):
            return tuple(self._words.runs(text, PLAIN))
        return self._words.read(self._tree(parse_inline(text)).children)

    def _tree(self, tokens: list["Token"]) -> "SyntaxTreeNode":
        from markdown_it.tree import SyntaxTreeNode

        for token in tokens:
            if any(part.level >= limits.NESTING for part in (token, *(token.children or ()))):
                place, limit = self._line(token.map[0] if token.map else 0), f"{limits.NESTING} levels"
                raise PackError(limits.over_limit(place, "this Markdown is nested too deep", limit))
        return SyntaxTreeNode(tokens)

    @cached_property
    def _lines(self) -> list[str]:
        return self._filled.skeleton.split("\n")

    def _line(self, index: int) -> Place:
        """Where a line of the text is. Only a chapter and YAML's `|` keep their lines as they are."""
        start = self._filled.place
        if self._is_a_chapter:
            return start._replace(line=start.line + index)
        if start.source.text.startswith("|", start.offset):
            return start._replace(line=start.line + index + 1, column=1)
        return start

    def _children(self, parent: "SyntaxTreeNode", depth: int) -> Iterator[Block]:
        for node in parent.children:
            if node.map:
                self._words.place = self._line(node.map[0])
            yield from self._block(node, depth)

    def _block(self, node: "SyntaxTreeNode", depth: int) -> Iterator[Block]:
        if node.type == "heading":
            yield self._heading(node)
        elif node.type == "paragraph":
            yield from self._paragraph(node, depth)
        elif node.type in ("bullet_list", "ordered_list"):
            for item, bullet in zip(node.children, self._bullets(node), strict=True):
                yield from self._item(item, bullet, depth)
        elif node.type in ("blockquote", "alert"):
            self._question_the_sign(node)
            yield doc.Callout(list(self._children(node, 0)))
        elif node.type == "alert_title":
            yield Paragraph(doc.rich(node.children[0].content, font="bold", tone="accent"), keep_with_next=True)
        elif node.type == "footnote_reference":
            self._notes.setdefault(node.meta["label"], []).append(node)
        elif node.type == "table":
            yield self._table(node)
        elif node.type == "hr":
            yield doc.Break("rule")
        else:
            code = node.content.rstrip().expandtabs(4).replace(" ", "\xa0")
            yield Paragraph(tuple(self._words.runs(code, Run("", "code"))), depth=depth, keeps_lines=True)

    def _heading(self, node: "SyntaxTreeNode") -> Heading:
        number = self._take_marks(node)
        words = self._words.read(node.children[0].children)
        text = (*(run._replace(font="text") for run in number), *words)
        names = (*self._take_names(), github_slug(plain(words)))
        return Heading(text, min(3, int(node.tag[1])), slug(plain(words)) or None, names=names)

    def _take_marks(self, node: "SyntaxTreeNode") -> Rich:
        """Takes the number's marker and any label out of a chapter's heading or paragraph. Gives the number."""
        inline = node.children[0]
        case = CASE.match(inline.content)
        if not self._is_a_chapter or not node.map or not (case or node.type == "heading"):
            return ()
        texts = [child.token for child in inline.children if child.type == "text" and child.token]
        number = self._around.cases.at.get((self._filled.place.keys, node.map[0])) if case else None
        for token in texts:
            self._words.names += [label.lower() for label in LABEL.findall(token.content)]
            token.content = LABEL.sub("", token.content)
        if number is None:
            return ()
        texts[0].content = CASE.sub("", texts[0].content, count=1)
        return (Run(f"{number} ", "bold", "ink" if node.type == "heading" else "accent", place=self._words.place),)

    def _take_names(self) -> tuple[str, ...]:
        names, self._words.names = tuple(self._words.names), []
        return names

    def _paragraph(self, node: "SyntaxTreeNode", depth: int) -> Iterator[Block]:
        inline = node.children[0]
        slots = [self._filled.inserts[int(index)] for index in SLOT.findall(inline.content)]
        calls = [(insert.value, insert.place) for insert in slots if isinstance(insert.value, Call)]
        if self._expand and calls and len(calls) == len(slots) and not SLOT.sub("", inline.content).strip():
            for call, place in calls:
                yield from self._expand(call, place)
        elif self._is_page and (large := _large_picture(inline)):
            picture, name = large
            text = self._words.read(child for child in inline.children if child is not picture)
            beside = doc.Beside(doc.Picture("art", name, _BESIDE_WIDTH), [Paragraph(text)])
            if self._words.shows(picture, name):
                yield beside if text else doc.Picture("art", name)
            elif text:
                yield Paragraph(text, depth=depth)
        elif text := self._take_marks(node) + self._words.read(inline.children):
            yield Paragraph(text, depth=depth, tight=node.hidden and depth > 0, names=self._take_names())

    def _bullets(self, node: "SyntaxTreeNode") -> list[str]:
        """Numbers are as typed, unless all are 1. Before a figure, a dash or a plus may be its sign, so it stays."""
        items = node.children
        if node.type == "ordered_list":
            counts_itself = all(item.info == "1" for item in items) and not self._filled.place.cell
            return [f"{count if counts_itself else item.info}{item.markup}" for count, item in enumerate(items, 1)]
        firsts = (item.children[0] for item in items if item.children and item.children[0].type == "paragraph")
        has_figures = any(self._starts_with_a_digit(first.children[0].content) for first in firsts)
        bullet = (
            _SIGNS.get(node.markup, "•") if has_figures or self._filled.place.cell or not items[0].children else "•"
        )
        return [_TICK_BOXES[item.meta["checked"]] if "checked" in item.meta else bullet for item in items]

    def _starts_with_a_digit(self, text: str) -> bool:
        slot = SLOT.match(text)
        return str(self._filled.inserts[int(slot[1])].value if slot else text)[:1].isdigit()

    def _item(self, item: "SyntaxTreeNode", bullet: str, depth: int) -> list[Block]:
        blocks = list(self._children(item, depth + 1))
        if blocks and isinstance(first := blocks[0], Paragraph) and not first.bullet:
            return [replace(first, bullet=bullet), *blocks[1:]]
        return [Paragraph((), bullet, depth + 1, keep_with_next=bool(blocks)), *blocks]

    def _question_the_sign(self, quote: "SyntaxTreeNode") -> None:
        first = quote.children[0] if quote.children else None
        if first and first.type == "paragraph" and _QUANTITY.match(first.children[0].content):
            message = "this > starts a quotation, and does not print"
            hint = r"for 'more than', write \>; for a quotation, put its first figure in bold"
            self._findings.append(warning("lost-sign", self._words.place, message, hint))

    def _footnotes(self) -> list[Block]:
        """In the order in which they are cited, which a note itself may add to."""
        blocks: list[Block] = []
        labels, cited = list(self._words.cited), self._words.cited
        for label in labels:
            before = len(cited)
            for note in self._notes.pop(label, ()):
                blocks += self._item(note, raised(str(cited[label])), 0)
            labels += list(cited)[before:] if len(cited) > before else []
        for label, (note, *_) in self._notes.items():
            message, hint = f"nothing cites the footnote '{label[:40]}'", "cite it in the same text, or delete it"
            self._findings.append(warning("not-printed", self._line(note.map[0] if note.map else 0), message, hint))
        return [doc.Break("rule"), *blocks] if blocks else []

    def _table(self, node: "SyntaxTreeNode") -> doc.TextTable:
        head, *body = (row for part in node.children for row in part.children)
        cells = []
        for row in (head, *body):
            line = row.map[0] if row.map else 0
            self._words.place = self._line(line)
            written = re.split(r"(?<!\\)\|", self._lines[line].lstrip("> ").strip(" |"))
            if row is not head and len(written) > len(head.children):
                message = f"this row has {len(written)} cells, and its table has {len(head.children)} columns"
                self._findings.append(error("table-row", self._line(line), message, r"write a bar inside a cell as \|"))
            cells.append([self._words.read(cell.children) for cell in row.children])
        align = "".join(_ALIGNMENTS.get(str(cell.attrs.get("style")), "?") for cell in head.children)
        return doc.TextTable(cells[0] if any(cells[0]) else [], cells[1:], align)


def _large_picture(inline: "SyntaxTreeNode") -> "tuple[SyntaxTreeNode, str] | None":
    """One that starts its paragraph. The short name of a pack's own picture puts it in the line, unless it is alone."""
    shown = [node for node in inline.children if not _shows_nothing(node)]
    if not shown or not (picture := picture_in(shown[0])):
        return None
    name = picture[0]
    return (shown[0], name) if len(shown) == 1 or not is_short_name(name) or name in stock_art() else None


def _shows_nothing(node: "SyntaxTreeNode") -> bool:
    if node.type == "html_inline":
        return read_tag(node.content).name not in ("", "img")
    return node.type == "softbreak" or (node.type == "text" and not node.content.strip())
