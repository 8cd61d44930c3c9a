"""YAML text -> where each key and value starts and ends in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from ruamel.yaml import YAML, events

from generator.workflows.edit.yaml_layout import Value

_COLON = re.compile(r"[ \t]*:")
_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")


@dataclass
class YamlSpan:
    """A list's items are its `children`. So are a mapping's entries, each of which has a key and a value as its own."""

    kind: Literal["text", "alias", "list", "mapping", "entry"]
    start: int
    end: int
    text: str = ""
    is_flow: bool = False
    children: list["YamlSpan"] = field(default_factory=list)

    def entry(self, key: str) -> "YamlSpan | None":
        entries = self.children if self.kind == "mapping" else []
        return next((entry for entry in entries if entry.children[0].text.strip().lower() == key.lower()), None)

    @property
    def plain(self) -> Value:
        """Of text, or of lists of it."""
        return self.text.strip() if self.kind == "text" else [child.plain for child in self.children]

    def comments(self, source: str) -> list[str]:
        if self.kind in ("text", "alias"):
            return []
        found, at = [], self.start
        for child in self.children:
            found += _COMMENT.findall(source, at, child.start) + child.comments(source)
            at = child.end
        return found + _COMMENT.findall(source, at, self.end)


def top_mapping(source: str) -> YamlSpan | None:
    """None if the file says nothing."""
    stream = YAML().parse(source)
    return next((_span(source, event, stream) for event in stream if isinstance(event, events.MappingStartEvent)), None)


def _span(source: str, event: Any, stream: Iterator[Any]) -> YamlSpan:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, events.ScalarEvent):
        # Text after | or > takes in the blank lines that follow it.
        return YamlSpan("text", start, start + len(source[start:end].rstrip()), event.value)
    if isinstance(event, events.AliasEvent):
        return YamlSpan("alias", start, end)
    children = []
    while not isinstance(last := next(stream), events.CollectionEndEvent):
        children.append(_span(source, last, stream))
    is_list = isinstance(event, events.SequenceStartEvent)
    if not is_list:
        children = [_entry(source, *pair) for pair in zip(children[::2], children[1::2], strict=True)]
    end = last.end_mark.index if event.flow_style else children[-1].end
    return YamlSpan("list" if is_list else "mapping", start, end, is_flow=bool(event.flow_style), children=children)


def _entry(source: str, key: YamlSpan, value: YamlSpan) -> YamlSpan:
    if value.start == value.end:
        colon = _COLON.match(source, key.end)
        value.start = value.end = colon.end() if colon else key.end
    return YamlSpan("entry", key.start, value.end, children=[key, value])
