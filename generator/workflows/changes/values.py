"""The values of two versions -> each one that differs."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

Keys = tuple[str, ...]
Values = Mapping[str, Any]
# The line breaks that Markdown heeds: at a blank line, and before a list item, heading, quote or table row.
_NEW_BLOCK = re.compile(r"\n(?=[ \t]*(?:[\n>|]|(?:[-*+]|#+|[0-9]+[.)]) ))")


class Change(NamedTuple):
    """`old` is None for something added, and `new` for something removed. A list changes as a whole."""

    keys: Keys
    old: Any
    new: Any

    @property
    def path(self) -> str:
        return ".".join(self.keys)


def compare_values(old: Values, new: Values, keys: Keys = ()) -> Iterator[Change]:
    for key in sorted(old.keys() | new.keys()):
        before, after = old.get(key), new.get(key)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from compare_values(before, after, (*keys, key))
        elif _meaning(before) != _meaning(after):
            yield Change((*keys, key), before, after)


def _meaning(value: Any) -> Any:
    """Text is the same however its lines are wrapped, and an empty or false value is as good as none."""
    if isinstance(value, str):
        return [block.split() for block in _NEW_BLOCK.split(value) if block.strip()]
    if isinstance(value, list):
        return [_meaning(item) for item in value] or None
    if isinstance(value, dict):
        return {key: _meaning(item) for key, item in value.items()} or None
    return None if value is False else value


def value_at(values: Any, keys: Keys) -> Any:
    for key in keys:
        values = values.get(key) if isinstance(values, dict) else None
    return values
