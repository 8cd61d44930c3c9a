"""The passages of two texts -> each correction, in the words of an errata slip. A sentence is never cut short."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from generator.compose.booklet.passages import Passage
from generator.workflows.changes.errata import in_step

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+(?![a-z])|(?<=[.!?][”’)])\s+")
# A passage up to this long is quoted whole, and of a longer one only the sentences that changed.
_SHORT_PASSAGE = 160


def rewordings(old: Sequence[Passage], new: Sequence[Passage]) -> Iterator[tuple[str, str]]:
    """Each with the heading that it stands under."""
    for before, after in in_step(old, new):
        was, now = "" if before is None else old[before].text, "" if after is None else new[after].text
        heading = old[before or 0].heading if after is None else new[after].heading
        if was != now:
            yield from ((heading, _instruction(*pair)) for pair in _changed_parts(was, now))


def _changed_parts(old: str, new: str) -> list[tuple[str, str]]:
    if not old or not new or len(new) <= _SHORT_PASSAGE or " | " in new:
        return [(old, new)]
    was, now = _BETWEEN_SENTENCES.split(old), _BETWEEN_SENTENCES.split(new)
    steps = SequenceMatcher(None, was, now).get_opcodes()
    return [(" ".join(was[a:b]), " ".join(now[c:d])) for action, a, b, c, d in steps if action != "equal"]


def _instruction(old: str, new: str) -> str:
    if old and new:
        return f"replace “{old}” with “{new}”"
    return f"add “{new}”" if new else f"strike out “{old}”"
