"""Two texts -> the words that differ."""

from difflib import SequenceMatcher

# Matching takes time as the square of this, so a longer rewrite counts as one edit.
_MOST_WORDS = 1500


def edits(old: str, new: str) -> list[tuple[list[str], list[str]]]:
    """Both texts in step, as stretches of words that are either the same or not."""
    before, after = old.split(), new.split()
    start = _shared(before, after)
    end = _shared(before[start:][::-1], after[start:][::-1])
    was, now = before[start : len(before) - end], after[start : len(after) - end]
    middle = [(was, now)]
    if len(was) + len(now) <= _MOST_WORDS:
        opcodes = SequenceMatcher(None, was, now, autojunk=False).get_opcodes()
        middle = [(was[a:b], now[c:d]) for _, a, b, c, d in opcodes]
    head, tail = before[:start], before[len(before) - end :]
    return [stretch for stretch in ((head, head), *middle, (tail, tail)) if any(stretch)]


def _shared(first: list[str], second: list[str]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))


def likeness(old: str, new: str) -> float:
    """The share of their words that two texts have in common."""
    return SequenceMatcher(None, old.split(), new.split()).quick_ratio()
