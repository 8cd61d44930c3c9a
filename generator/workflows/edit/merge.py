"""Two files that each grew from a third -> one with the changes of both."""

from difflib import SequenceMatcher
from itertools import pairwise

# The lines from a start to an end, and what takes their place.
_Hunk = tuple[int, int, tuple[bytes, ...]]


def merged(base: bytes, first: bytes, second: bytes) -> bytes | None:
    """None if they change one line in two ways."""
    lines = base.splitlines(keepends=True)
    hunks = sorted(_hunks(lines, first) | _hunks(lines, second))
    if any(later[0] < earlier[1] for earlier, later in pairwise(hunks)):
        return None
    for start, end, new in reversed(hunks):
        lines[start:end] = new
    return b"".join(lines)


def _hunks(base: list[bytes], changed: bytes) -> set[_Hunk]:
    """As small as can be, so that changes to neighboring lines do not clash."""
    lines, hunks = changed.splitlines(keepends=True), set[_Hunk]()
    for tag, start, end, new_start, new_end in SequenceMatcher(None, base, lines, autojunk=False).get_opcodes():
        new = lines[new_start:new_end]
        if tag == "replace" and len(new) == end - start:
            hunks.update((at, at + 1, (line,)) for at, line in enumerate(new, start))
        elif tag != "equal":
            hunks.add((start, end, tuple(new)))
    return hunks
