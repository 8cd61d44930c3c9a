"""Names -> ids, for the rows that give none."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

_LONGEST = 54
_SPELLED_OUT = str.maketrans({"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "'": "", "’": ""})


class Named(NamedTuple):
    name: str
    side: str


def as_id(name: str) -> str:
    """Empty if the name has no Latin letter or digit."""
    letters = unicodedata.normalize("NFKD", name.lower().translate(_SPELLED_OUT))
    return "_".join(re.findall("[a-z0-9]+", "".join(part for part in letters if not unicodedata.combining(part))))


def entry_id(text: str, thing: str) -> str:
    """An id needs a letter, so a unit called 7 is unit_7."""
    stem = as_id(text)
    return (stem if re.search("[a-z]", stem) else as_id(f"{thing} {stem}"))[:_LONGEST]


def given_id(text: str, thing: str) -> str:
    """A column of ids may hold 7 or E-12."""
    return text.lower() if re.fullmatch("(?=.*[a-z])[a-z0-9_]+", text.lower()) else entry_id(text, thing)


def make_ids(rows: dict[int, Named], taken: Collection[str], thing: str) -> dict[int, str]:
    """A name that several sides have gets the side in front. Any that are still alike are numbered from the second."""
    sides = Counter(name for name, _ in {(as_id(name), as_id(side)) for name, side in rows.values()})
    stems = {}
    for row, (name, side) in rows.items():
        stems[row] = entry_id(f"{side} {name}" if sides[as_id(name)] > 1 else name, thing)
    ids, used, spoken_for, counts = {}, set(taken), set(stems.values()), Counter[str]()
    for row, stem in stems.items():
        id_ = stem
        while id_ in used or (id_ != stem and id_ in spoken_for):
            counts[stem] += 1
            id_ = f"{stem}_{counts[stem] + 1}"
        used.add(id_)
        ids[row] = id_
    return ids
