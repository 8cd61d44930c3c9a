"""The pieces of two manifests -> those to print, and those to throw away."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

Entry = Mapping[str, Any]


def compare_pieces(old: Iterable[Entry], new: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
    """One entry for each piece. What is already in the bag serves again, whatever its id is now."""
    before, after = _looks(old), _looks(new)
    for key in before.keys() & after.keys():
        if before[key][1] == after[key][1]:
            del before[key], after[key]
    return _unmatched(after.values(), before.values()), _unmatched(before.values(), after.values())


def _looks(entries: Iterable[Entry]) -> dict[tuple[str, str], tuple[Entry, frozenset[tuple[str, str]]]]:
    faces: dict[tuple[str, str], list[Entry]] = {}
    for entry in entries:
        faces.setdefault((entry["kind"], entry["id"]), []).append(entry)
    return {key: (own[0], frozenset((face["face"], face["hash"]) for face in own)) for key, own in faces.items()}


def _unmatched(pieces: Iterable[tuple[Entry, object]], others: Iterable[tuple[Entry, object]]) -> list[Entry]:
    spare = Counter(look for _, look in others)
    unmatched = []
    for entry, look in pieces:
        spare[look] -= 1
        if spare[look] < 0:
            unmatched.append(entry)
    return unmatched
