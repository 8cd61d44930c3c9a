"""Two texts -> the words that differ."""

import re
from difflib import SequenceMatcher

# Matching takes time as the square of this, so a longer rewrite counts as one edit.
_MOST_WORDS = 1500
_CONTEXT, _LONGEST_QUOTE, _MOST_EDITS = 3, 24, 3
_LOOK_UP = re.compile(r"\{\{([^{}]{0,300})\}\}")
_TERM = re.compile(r"\[\[([^\[\]]{0,300})\]\]")


def edits(old: str, new: str) -> list[tuple[list[str], list[str]]]:
    """Both texts in step, as stretches of words that are either the same or not."""
    before, after = old.split(), new.split()
    start = _common_start(before, after)
    end = _common_start(before[start:][::-1], after[start:][::-1])
    was, now = before[start : len(before) - end], after[start : len(after) - end]
    middle = [(was, now)]
    if len(was) + len(now) <= _MOST_WORDS:
        opcodes = SequenceMatcher(None, was, now, autojunk=False).get_opcodes()
        middle = [(was[a:b], now[c:d]) for _, a, b, c, d in opcodes]
    head, tail = before[:start], before[len(before) - end :]
    return [stretch for stretch in ((head, head), *middle, (tail, tail)) if any(stretch)]


def _common_start(first: list[str], second: list[str]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))


def likeness(old: str, new: str) -> float:
    """The share of their words that two texts have in common."""
    return SequenceMatcher(None, old.split(), new.split()).quick_ratio()


def _bracketed(text: str) -> str:
    """Each look-up as one word in brackets, and each glossary term without them."""
    text = _TERM.sub(r"\1", text)
    return _LOOK_UP.sub(lambda found: f"[{''.join(found[1].split()).removeprefix('this.')}]", text)


def quoted(text: str) -> str:
    words = _bracketed(text).split()
    more = " ..." if len(words) > _LONGEST_QUOTE else ""
    return f'"{" ".join(words[:_LONGEST_QUOTE])}{more}"'


def rewording(old: str, new: str) -> str:
    """Each edit with a few words around it. Edits that are close together are quoted as one."""
    stretches = edits(_bracketed(old), _bracketed(new))
    told: list[tuple[list[str], list[str]]] = []
    for index, (was, now) in enumerate(stretches):
        if was == now:
            continue
        lead = stretches[index - 1][1] if index else []
        if not told or len(lead) > 2 * _CONTEXT:
            told.append((lead[-_CONTEXT:], lead[-_CONTEXT:]))
        trail = stretches[index + 1][1] if index + 1 < len(stretches) else []
        joins_next = len(trail) <= 2 * _CONTEXT and index + 2 < len(stretches)
        for side, words in zip(told[-1], (was, now), strict=True):
            side += words + (trail if joins_next else trail[:_CONTEXT])
    if len(told) > _MOST_EDITS:
        return f"rewritten in {len(told)} places"
    return ", ".join(" -> ".join(quoted(" ".join(side)) for side in edit) for edit in told) or "respaced"
