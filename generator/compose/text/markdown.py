"""Filled Markdown -> blocks."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from pathlib import PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import unquote

from generator.base import limits
from generator.base.bundled import stock_art
from generator.base.findings import Finding, PackError, Place, error, warning
from generator.graphics import document as doc
from generator.graphics.document import Block, Paragraph, Rich, Run, plain
from generator.pack.assets import is_short_name, picture_name
from generator.pack.fill import SLOT, Filled, Insert
from generator.pack.lookups import Call

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

_HAS_MARKUP = re.compile(r"[*_`\[\]\\&<\n]|^(?:[-+#>~]|[0-9]+[.)])")
_FONTS = {"strong": "bold", "em": "italic", "code_inline": "label"}
_ALIGNMENTS = {"text-align:left": "l", "text-align:center": "c", "text-align:right": "r"}
_LABEL_BEFORE_FIGURE = re.compile(r"(\b[A-Z][a-z]{1,12}) $")
# On some keyboards the key that is held for # also turns the space after it into a no-break space.
_MARKER_AND_NO_BREAK = re.compile("^( *(?:#+|[-*+>]|[0-9]+[.)]))\xa0", re.MULTILINE)
_BESIDE_WIDTH = 26
_PLAIN = Run("")

Expand = Callable[[Call, Place], list[Block]]
HasArt = Callable[[str, Place], bool]
# Gives a run the mark of the ruling with this id.
Mark = Callable[[Run, str, Place], Run]


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # This preset has tables, and leaves HTML as text. It drops what is nested deeper than it is told.
    return MarkdownIt("js-default", {"maxNesting": limits.NESTING + 1}).disable("strikethrough")


def slug(text: str) -> str:
    return re.sub(r"\W+", "-", re.sub("['’]", "", text.lower())).strip("-")


def _starts_with_large_picture(inline: "SyntaxTreeNode") -> bool:
    """The short name of a pack's own picture puts it in the line, even at the start."""
    if not inline.children or inline.children[0].type != "image":
        return False
    name = picture_name(str(inline.children[0].attrs["src"]))
    return len(inline.children) == 1 or not is_short_name(name) or name in stock_art()


class MarkdownReader:
    """Reads one text. On a page, a picture may have a paragraph of its own. `expand` allows named blocks."""

    def __init__(
        self,
        filled: Filled,
        findings: list[Finding],
        mark: Mark,
        has_art: HasArt,
        expand: Expand | None = None,
        *,
        is_page: bool = False,
    ) -> None:
        self._filled = filled
        self._findings = findings
        self._mark = mark
        self._expand = expand
        self._has_art = has_art
        self._is_page = is_page
        self._place = filled.place

    def blocks(self) -> list[Block]:
        text = self._filled.skeleton
        if not _HAS_MARKUP.search(text) and not any(isinstance(i.value, Call) for i in self._filled.inserts):
            return [Paragraph(tuple(self._runs(text, _PLAIN)))] if text else []
        return list(self._children(self._tree(_parser().parse(_MARKER_AND_NO_BREAK.sub(r"\1 ", text))), 0))

    def inline(self) -> Rich:
        text = self._filled.skeleton
        if not _HAS_MARKUP.search(text):
            return tuple(self._runs(text, _PLAIN))
        return tuple(self._inline(self._tree(_parser().parseInline(text)), _PLAIN))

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
        if start.keys[:1] == ("booklet",):
            return start._replace(line=start.line + index)
        if start.source.text.startswith("|", start.offset):
            return start._replace(line=start.line + index + 1, column=1)
        return start

    def _children(self, parent: "SyntaxTreeNode", depth: int) -> Iterator[Block]:
        for node in parent.children:
            self._place = self._line(node.map[0] if node.map else 0)
            yield from self._block(node, depth)

    def _block(self, node: "SyntaxTreeNode", depth: int) -> Iterator[Block]:
        if node.type == "heading":
            text = tuple(self._inline(node, _PLAIN))
            yield doc.Heading(text, min(3, int(node.tag[1])), slug(plain(text)) or None)
        elif node.type == "paragraph":
            yield from self._paragraph(node, depth)
        elif node.type in ("bullet_list", "ordered_list"):
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                first, *rest = list(self._children(item, depth + 1)) or [Paragraph((), depth=depth + 1)]
                bullet = "•" if node.type == "bullet_list" else f"{number}."
                yield replace(first, bullet=bullet) if isinstance(first, Paragraph) else first
                yield from rest
        elif node.type == "blockquote":
            yield doc.Callout(list(self._children(node, 0)))
        elif node.type == "table":
            yield self._table(node)
        elif node.type == "hr":
            yield doc.Break("rule")
        else:
            yield Paragraph(tuple(self._runs(node.content.rstrip(), Run("", "label"))), depth=depth)

    def _paragraph(self, node: "SyntaxTreeNode", depth: int) -> Iterator[Block]:
        inline = node.children[0]
        slots = [self._filled.inserts[int(index)] for index in SLOT.findall(inline.content)]
        calls = [(insert.value, insert.place) for insert in slots if isinstance(insert.value, Call)]
        if self._expand and calls and len(calls) == len(slots) and not SLOT.sub("", inline.content).strip():
            for call, place in calls:
                yield from self._expand(call, place)
        elif self._is_page and _starts_with_large_picture(inline):
            name = picture_name(str(inline.children[0].attrs["src"]))
            text = tuple(run for child in inline.children[1:] for run in self._inline(child, _PLAIN))
            beside = doc.Beside(doc.Picture("art", name, _BESIDE_WIDTH), [Paragraph(text)])
            if self._has_art(name, self._place):
                yield beside if plain(text).strip() else doc.Picture("art", name)
        else:
            yield Paragraph(tuple(self._inline(inline, _PLAIN)), depth=depth, tight=node.hidden and depth > 0)

    def _table(self, node: "SyntaxTreeNode") -> doc.Table:
        head, *body = (row for part in node.children for row in part.children)
        for row in body:
            written = re.split(r"(?<!\\)\|", self._lines[row.map[0]].lstrip("> ").strip(" |")) if row.map else []
            if row.map and len(written) > len(head.children):
                place = self._line(row.map[0])
                message = f"this row has {len(written)} cells, and its table has {len(head.children)} columns"
                self._findings.append(error("table-row", place, message, r"write a bar inside a cell as \|"))
        cells = [[tuple(self._inline(cell, _PLAIN)) for cell in row.children] for row in (head, *body)]
        align = "".join(_ALIGNMENTS.get(str(cell.attrs.get("style")), "?") for cell in head.children)
        return doc.Table(cells[0] if any(cells[0]) else [], cells[1:], align)

    def _inline(self, node: "SyntaxTreeNode", style: Run) -> Iterator[Run]:
        if {style.font, _FONTS.get(node.type)} == {"bold", "italic"}:
            style = style._replace(font="bold_italic")
        elif node.type in _FONTS and style.font not in ("bold", "bold_italic"):
            style = style._replace(font=_FONTS[node.type])
        if node.type == "link":
            style = self._linked(str(node.attrs["href"]), style)
        if node.type in ("text", "text_special", "code_inline"):
            yield from self._runs(node.content, style)
        elif node.type in ("softbreak", "hardbreak"):
            yield style._replace(text=" " if node.type == "softbreak" else "\n")
        elif node.type == "image":
            name = picture_name(str(node.attrs["src"]))
            if self._has_art(name, self._place):
                said = SLOT.sub("", node.content).strip() or PurePosixPath(name).stem
                yield style._replace(text=f"[{said}]", art=name, place=self._place)
        else:
            for child in node.children:
                yield from self._inline(child, style)

    def _linked(self, target: str, style: Run) -> Run:
        if SLOT.search(unquote(target)):
            message = "a link's address cannot hold a look-up"
            self._findings.append(error("bad-lookup", self._place, message, "type it out"))
            return style
        if target.lower().startswith("ruling:"):
            return self._mark(style, unquote(target).partition(":")[2].lower(), self._place.find(f"]({target}"))
        if target.startswith("#"):
            return style._replace(link=unquote(target).lower(), tone="accent")
        if re.match("https?://|mailto:", target, re.IGNORECASE):
            return style._replace(link=target, tone="accent")
        message, hint = f"the link to '{target}' leads nowhere on paper", "link to a #heading or an https address"
        self._findings.append(warning("broken-link", self._place.find(f"]({target}"), message, hint))
        return style

    def _runs(self, text: str, style: Run) -> Iterator[Run]:
        style = style._replace(place=self._place)
        parts = SLOT.split(text)
        for index in range(0, len(parts), 2):
            words = parts[index]
            insert = self._filled.inserts[int(parts[index + 1])] if index + 1 < len(parts) else None
            if insert and str(insert.value)[:1].isdigit():
                # "Attack 4" stays on one line.
                words = words[:-20] + _LABEL_BEFORE_FIGURE.sub("\\1\xa0", words[-20:])
            if words:
                yield style._replace(text=words)
            if insert:
                yield self._inserted(insert, style)

    def _inserted(self, insert: Insert, style: Run) -> Run:
        if isinstance(insert.value, Call):
            message = f"{insert.value.name}() is a block, and cannot go here"
            hint = "give it a paragraph of its own, in the booklet or in a card's text"
            self._findings.append(error("misplaced-block", insert.place, message, hint))
            return style
        if insert.link:
            return style._replace(text=insert.value, link=insert.link, tone="accent")
        return style._replace(text=insert.value)
