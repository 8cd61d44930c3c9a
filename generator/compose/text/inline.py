"""The Markdown inside one paragraph, heading or table cell -> runs."""

import re
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Protocol
from urllib.parse import unquote

from generator.base.findings import Finding, Place, error, suggest, warning
from generator.base.phrases import raised
from generator.compose.text.cases import Cases
from generator.compose.text.html_tags import STYLES, Tag, read_tag
from generator.graphics.document import Rich, Run
from generator.pack.assets import picture_name
from generator.pack.fill import SLOT, Filled, Insert
from generator.pack.lookups import Call

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_FONTS = {"strong": "bold", "em": "italic", "code_inline": "label"}
_LABEL_BEFORE_FIGURE = re.compile(r"(\b[A-Z][a-z]{1,12}) $")
PLAIN = Run("")


class Surroundings(Protocol):
    """What one text needs to know of its pack."""

    findings: list[Finding]

    @property
    def cases(self) -> Cases: ...

    def has_art(self, name: str, place: Place, *, is_needed: bool) -> bool: ...

    def has_chapter(self, name: str) -> bool: ...

    def mark(self, style: Run, id_: str, place: Place) -> Run: ...


def picture_in(node: "SyntaxTreeNode") -> tuple[str, str] | None:
    """Its name, and the words that stand in for it."""
    if node.type == "image":
        return picture_name(str(node.attrs["src"])), node.content
    if node.type == "html_inline" and (tag := read_tag(node.content)).name == "img":
        return picture_name(tag.attributes.get("src", "")), tag.attributes.get("alt", "")
    return None


class InlineReader:
    """`place` is where the block being read starts. It collects the `names` that HTML gives to places in the text,
    and the number of each footnote that is `cited`.
    """

    def __init__(self, filled: Filled, around: Surroundings) -> None:
        self._filled = filled
        self._around = around
        self._findings = around.findings
        self._reported: set[str] = set()
        self.place = filled.place
        self.names: list[str] = []
        self.cited: dict[str, int] = {}

    def read(self, nodes: Iterable["SyntaxTreeNode"]) -> Rich:
        runs = list(self._siblings(nodes, PLAIN))
        # A tag that was left out may leave a space or a break at either end.
        shown = [index for index, run in enumerate(runs) if run.text not in (" ", "\n")]
        return tuple(runs[shown[0] : shown[-1] + 1]) if shown else ()

    def shows(self, node: "SyntaxTreeNode", name: str) -> bool:
        """Whether this picture can be printed."""
        return self._around.has_art(name, self.place, is_needed=node.type == "image")

    def _siblings(self, nodes: Iterable["SyntaxTreeNode"], outer: Run) -> Iterator[Run]:
        style, opened = outer, dict[str, Tag]()
        for node in nodes:
            if node.type != "html_inline" or picture_in(node):
                for run in self._node(node, style):
                    yield self._raised(run) if "sup" in opened else run
            elif (tag := read_tag(node.content)).name in (*STYLES, "a"):
                self.names += [tag.attributes[key].lower() for key in ("name", "id") if key in tag.attributes]
                opened = {name: other for name, other in opened.items() if name != tag.name}
                opened |= {} if tag.closes else {tag.name: tag}
                style = self._within(opened.values(), outer)
            elif not node.content.startswith("<!--"):
                yield from self._other_tag(tag, node.content, style)

    def _within(self, tags: Iterable[Tag], style: Run) -> Run:
        for tag in tags:
            style = _styled(style, STYLES.get(tag.name, ""))
            if "href" in tag.attributes:
                style = self._linked(tag.attributes["href"], style)
        return style

    def _raised(self, run: Run) -> Run:
        return run if run.art else run._replace(text=raised(run.text))

    def _other_tag(self, tag: Tag, written: str, style: Run) -> Iterator[Run]:
        if tag.name == "br":
            yield style._replace(text="\n")
            return
        kind = tag.name or re.sub(r"\W", "", written.split()[0]).lower()
        if kind not in self._reported:
            self._reported.add(kind)
            shown = f"<{tag.name}>" if tag.name else " ".join(SLOT.sub("...", written).split())[:40]
            fate = "is left out, and the words inside it print" if tag.name else "prints as typed"
            hint = r"write it in Markdown; or if it is text, write \< for its <"
            self._findings.append(warning("html", self.place.find(written[:20]), f"the HTML {shown} {fate}", hint))
        if not tag.name:
            yield from self.runs(written.replace("\n", " "), style)
        elif tag.ends_a_line or (tag.closes and tag.name in ("td", "th")):
            yield style._replace(text="\n" if tag.ends_a_line else " ")

    def _node(self, node: "SyntaxTreeNode", style: Run) -> Iterator[Run]:
        style = _styled(style, node.type)
        if node.type == "text" and "<!--" in node.content:
            message, hint = "this comment has no end, so it prints", "close it with -->"
            self._findings.append(warning("html", self.place.find("<!--"), message, hint))
        if node.type in ("text", "text_special", "code_inline"):
            yield from self.runs(node.content, style)
        elif node.type in ("softbreak", "hardbreak"):
            yield style._replace(text="\n" if node.type == "hardbreak" or self.place.cell else " ")
        elif picture := picture_in(node):
            name, said = picture
            if self.shows(node, name):
                said = SLOT.sub("", said).strip() or PurePosixPath(name).stem
                yield style._replace(text=f"[{said}]", art=name, place=self.place)
        elif node.type == "footnote_ref":
            number = self.cited.setdefault(node.meta["label"], len(self.cited) + 1)
            yield style._replace(text=raised(str(number)), tone="accent", place=self.place)
        elif node.type == "link":
            yield from self._link(node, str(node.attrs["href"]), style)
        else:
            yield from self._siblings(node.children, style)

    def _link(self, node: "SyntaxTreeNode", target: str, style: Run) -> Iterator[Run]:
        style = self._linked(target, style)
        if "#" not in target or [child.content for child in node.children if child.type == "text"] != ["#"]:
            yield from self._siblings(node.children, style)
            return
        name, named = unquote(target).lower().rpartition("#")[2], self._around.cases.named
        if name not in named:
            message = f"no numbered case is called '{name}'"
            self._findings.append(warning("broken-link", self.place.find(f"]({target}"), message, suggest(name, named)))
            style = style._replace(link=None)
        yield style._replace(text=named.get(name, "#"), place=self.place)

    def _linked(self, target: str, style: Run) -> Run:
        address = unquote(target).lower()
        if SLOT.search(address):
            message = "a link's address cannot hold a look-up"
            self._findings.append(error("bad-lookup", self.place, message, "type it out"))
            return style
        if address.startswith("ruling:"):
            return self._around.mark(style, address.partition(":")[2], self.place.find(f"]({target}"))
        if re.match("https?://|mailto:", address):
            return style._replace(link=target, tone="accent")
        file, is_inside, anchor = address.partition("#")
        chapter = re.sub(r"\s+", "-", PurePosixPath(file).stem)
        if is_inside and not file:
            return style._replace(link=address, tone="accent")
        if self._around.has_chapter(chapter) and PurePosixPath(file).suffix in ("", ".md", ".markdown", ".html"):
            return style._replace(link=f"#{chapter}#{anchor}", tone="accent")
        message, hint = f"the link to '{target}' leads nowhere on paper", "link to a #heading or an https address"
        self._findings.append(warning("broken-link", self.place.find(f"]({target}"), message, hint))
        return style

    def runs(self, text: str, style: Run) -> Iterator[Run]:
        """Text with no markup left in it, and its look-ups."""
        style = style._replace(place=self.place)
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


def _styled(style: Run, markup: str) -> Run:
    if {style.font, _FONTS.get(markup)} == {"bold", "italic"}:
        return style._replace(font="bold_italic")
    if markup in _FONTS and style.font not in ("bold", "bold_italic"):
        return style._replace(font=_FONTS[markup])
    return style._replace(is_struck=True) if markup == "s" else style
