"""Two manifests -> each value that differs, the pieces to print, and those to throw away."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from generator.pack.variants import NOT_COPIED

Keys = tuple[str, ...]
Values = Mapping[str, Any]
Entry = Mapping[str, Any]
# The line breaks that Markdown heeds: at a blank line, and before a list item, heading, quote or table row.
_NEW_BLOCK = re.compile(r"\n(?=[ \t]*(?:[\n>|]|(?:[-*+]|#+|[0-9]+[.)]) ))")


class Difference(NamedTuple):
    """`old` is None for something added, and `new` for something removed. A list changes as a whole."""

    keys: Keys
    old: Any
    new: Any

    @property
    def path(self) -> str:
        return ".".join(self.keys)


def compare_values(old: Values, new: Values, keys: Keys = ()) -> Iterator[Difference]:
    """What a variant only inherits is left out."""
    changes = list(_differences(old, new, keys))
    by_keys = {change.keys: change for change in changes}
    return (change for change in changes if not _is_inherited(change, by_keys))


def _is_inherited(change: Difference, by_keys: Mapping[Keys, Difference]) -> bool:
    match change.keys:
        case ["scenarios", scenario, "variants", _, key, *below] if key not in NOT_COPIED:
            source = by_keys.get(("scenarios", scenario, key, *below))
            return source is not None and _meaning([source.old, source.new]) == _meaning([change.old, change.new])
    return False


def _differences(old: Values, new: Values, keys: Keys) -> Iterator[Difference]:
    for key in sorted(old.keys() | new.keys()):
        before, after, at = old.get(key), new.get(key), (*keys, key)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from _differences(before, after, at)
        # A combat result that does nothing differs from one that does not say.
        elif _meaning(before) != _meaning(after) or (at[0] == "combat" and key == "do" and before != after):
            yield Difference(at, before, after)


def _meaning(value: Any) -> Any:
    """Text is the same however its lines are wrapped, and an empty or false value is as good as none."""
    if isinstance(value, str):
        return [block.split() for block in _NEW_BLOCK.split(value) if block.strip()]
    if isinstance(value, list):
        return [_meaning(item) for item in value] or None
    if isinstance(value, dict):
        return {key: meant for key, item in value.items() if (meant := _meaning(item)) is not None} or None
    return None if value is False else value


def value_at(values: Any, keys: Keys) -> Any:
    for key in keys:
        values = values.get(key) if isinstance(values, dict) else None
    return values


class _Piece(NamedTuple):
    """`look` has each face and its hash."""

    entry: Entry
    look: frozenset[tuple[str, str]]


def compare_pieces(old: Iterable[Entry], new: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Those to print and those to throw away. What is already in the bag serves again, whatever its id is now."""
    before, after = _by_id(old), _by_id(new)
    for key in before.keys() & after.keys():
        if before[key].look == after[key].look:
            del before[key], after[key]
    return _unmatched(after.values(), before.values()), _unmatched(before.values(), after.values())


def _by_id(entries: Iterable[Entry]) -> dict[tuple[str, str], _Piece]:
    """A manifest has an entry for each face. The first stands for the piece."""
    faces: dict[tuple[str, str], list[Entry]] = {}
    for entry in entries:
        faces.setdefault((entry["kind"], entry["id"]), []).append(entry)
    return {key: _Piece(own[0], frozenset((face["face"], face["hash"]) for face in own)) for key, own in faces.items()}


def _unmatched(pieces: Iterable[_Piece], others: Iterable[_Piece]) -> list[Entry]:
    spare = Counter(other.look for other in others)
    unmatched = []
    for entry, look in pieces:
        spare[look] -= 1
        if spare[look] < 0:
            unmatched.append(entry)
    return unmatched
