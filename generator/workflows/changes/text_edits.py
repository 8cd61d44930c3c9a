"""Two texts -> the words that differ."""

import re
from difflib import SequenceMatcher

# Matching takes time as the square of this, so a longer rewrite counts as one edit.
_MOST_WORDS = 1500
_CONTEXT, _MOST_EDITS = 3, 3
_MARK = re.compile(r"\[([^\[\]]{0,2000})\]\(ruling:([\w-]{0,80})\)", re.IGNORECASE)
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


def quoted(text: str) -> str:
    return f'"{" ".join(text.split())}"'


def rewording(old: str, new: str) -> str:
    """For what is not printed, such as effects: each edit with a few words around it. Close edits go together."""
    stretches = edits(old, new)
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
    reworded = [" -> ".join(quoted(" ".join(side)) for side in edit) for edit in told]
    return ", ".join(reworded) or "respaced"


def changed_marks(old: str, new: str, *, is_reworded: bool) -> list[str]:
    """The rulings that mark other words in these two texts. A mark that only follows its words is no news."""
    was, now = (
        {(" ".join(words.split()), id_.lower()) for words, id_ in _MARK.findall(_TERM.sub(r"\1", text))}
        for text in (old, new)
    )
    told = []
    for marks, others, verb in ((now, was, "now marked"), (was, now, "no longer marked")):
        kept = {id_ for _, id_ in others} if is_reworded else set()
        for id_ in sorted({id_ for _, id_ in marks - others} - kept):
            told.append(f"a passage is {verb} as ruling {quoted(id_.replace('_', ' '))}")
    return told
