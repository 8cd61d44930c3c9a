"""YAML text -> a tree of nodes.

PyYAML's own loaders turn hex 0110 into 72 and keep the last of two equal keys, so this reads its
events instead. That also lets the limits on nesting and aliases refuse a file before it grows.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from generator.base import limits
from generator.base.findings import Finding, PackError, Place, Source, error, warning
from generator.pack.folder import CONTROL
from generator.pack.nodes import Node
from generator.pack.yaml_errors import QUOTE_IT, malformed, syntax_error, too_deep

_ODDS_KEY = re.compile(r"(?<=\d)\s*[-–—−:]\s*(?=\d)")
_COMMENT = re.compile(r"\s+(#\S+)")
_NAMING_KEYS = {"name", "short", "title", "subtitle", "description", "text", "brief", "term", "group"}
_NULLS = ("null", "Null", "NULL", "~")


class YamlReader:
    """Reads the files of one pack and its ancestors, which share one budget of values."""

    def __init__(self, findings: list[Finding]) -> None:
        self._findings = findings
        self._values = limits.quota_of_values("its aliases are expanded")

    def read(self, source: Source) -> Node:
        """The file's top mapping. Raises PackError if the file cannot be read as a whole."""
        self._source = source
        self._has_comments = "#" in source.text
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._events: Iterator[Any] = yaml.parse(source.text, Loader=yaml.CBaseLoader)
        spent, reported = self._values.spent, len(self._findings)
        try:
            starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
            documents = [self._node(next(self._events), 1)[0] for _ in starts]
        except yaml.YAMLError as problem:
            # What was read on the way to a syntax error may have been misread because of it.
            del self._findings[reported:]
            raise PackError(syntax_error(source, problem)) from None
        except PackError:
            # A file that is refused must not use up the budget of the others.
            self._values.spent = spent
            raise
        filled = [document for document in documents if document.value]
        if len(filled) > 1:
            raise malformed(filled[1].place, "a second YAML document starts here", "remove the '---' above it")
        if filled and not isinstance(filled[0].value, dict):
            raise malformed(filled[0].place, "this file must hold 'key: value' lines", "put a space after each colon")
        return filled[0] if filled else Node({}, Place(source))

    def count(self, node: Node) -> None:
        """Values that were read from elsewhere come out of the same budget."""
        self._values.spend(node.size(), node.place)

    def _node(self, event: Any, depth: int) -> tuple[Node, int]:
        """The node that starts at `event`, and how many levels deep it is itself."""
        place = Place(self._source, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                message = f"*{event.anchor} refers to no finished anchor"
                hint = f"define &{event.anchor} further up; if this is text, {QUOTE_IT}"
                raise malformed(place, message, hint)
            node, values, height = self._anchors[event.anchor]
            self._spend(place, values, depth + height)
            return node, height
        before = self._values.spent
        self._spend(place, 1, depth)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise malformed(place, f"'{event.tag}' is a YAML tag, and packs have none", f"if this is text, {QUOTE_IT}")
        if isinstance(event, yaml.ScalarEvent):
            node, height = _scalar(event, place), 0
            self._values.spend(node.size() - 1, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            items = [self._value("item", item, depth) for item in self._until(yaml.SequenceEndEvent)]
            node = Node([item for item, _ in items], place)
            height = max((item_height + 1 for _, item_height in items), default=0)
        else:
            node, height = self._mapping(place, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values.spent - before, height
        return node, height

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self._events), end):
            yield event

    def _spend(self, place: Place, values: int, depth: int) -> None:
        if depth > limits.NESTING:
            raise PackError(too_deep(place))
        self._values.spend(values, place)

    def _mapping(self, place: Place, depth: int) -> tuple[Node, int]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        height = 0
        for key_event in self._until(yaml.MappingEndEvent):
            key, key_place = self._key(key_event, depth)
            value, value_height = self._value(key, next(self._events), depth)
            height = max(height, value_height + 1)
            if key == "<<":
                for name, entry in _merged_entries(value):
                    merged.setdefault(name, entry)
            elif key in entries:
                message = f"'{key}' is given twice; the first is on line {entries[key].name_place.line}"
                self._findings.append(error("duplicate-key", key_place, message, "remove or rename one"))
            else:
                entries[key] = Node(value.value, value.place, key_place)
        return Node(merged | entries, place), height

    def _value(self, key: str, event: Any, depth: int) -> tuple[Node, int]:
        if isinstance(event, yaml.ScalarEvent) and event.value and not event.style and self._has_comments:
            self._check_comment(key, event)
        return self._node(event, depth + 1)

    def _key(self, event: Any, depth: int) -> tuple[str, Place]:
        node, _ = self._node(event, depth + 1)
        if isinstance(node.value, dict | list):
            raise malformed(node.place, "a value that starts with '{{' is read as a mapping, not as text", QUOTE_IT)
        if getattr(event, "value", "")[:1] == "\xa0":
            message = "this line is indented with no-break spaces, as pasted text often is"
            raise malformed(node.place, message, "type the indent again with spaces")
        key = "null" if node.value is None else node.value.lower()
        return _ODDS_KEY.sub("-", key) if key[:1].isdigit() else key, node.place

    def _check_comment(self, key: str, event: Any) -> None:
        """Reports a `#` that was meant as part of the value, which YAML drops as a comment."""
        end = event.end_mark
        lines = self._source.lines
        comment = _COMMENT.match(lines[end.line], end.column) if end.line < len(lines) else None
        if comment and (key in _NAMING_KEYS or (comment[1][1].isdigit() and not event.value[0].isdigit())):
            place = Place(self._source, end.line + 1, comment.start(1) + 1)
            message = f"'{comment[1][:40]}' starts a comment, so the {key} is only '{event.value[-40:]}'"
            hint = f"{QUOTE_IT}; if it is a comment, put a space after the #"
            self._findings.append(warning("lost-to-comment", place, message, hint))


def _scalar(event: Any, place: Place) -> Node:
    if event.style == '"' and (control := CONTROL.search(event.value)):
        message = f"a backslash in double quotes makes the control character U+{ord(control[0]):04X}"
        raise PackError(error("encoding", place, message, "use single quotes, or / in a path"))
    return Node(None if not event.style and event.value in _NULLS else event.value.strip(), place)


def _merged_entries(value: Node) -> Iterator[tuple[str, Node]]:
    for mapping in value.items:
        if not isinstance(mapping.value, dict):
            raise malformed(mapping.place, "'<<' merges a mapping, and this is not one", "write <<: *anchor")
        yield from mapping.value.items()
