"""Text that a house rule inherits from a bundled pack, and that names something which the house rule has removed.

A later bagkit may add such text, so it must never be an error: the passage drops out.
"""

import re
from collections.abc import Collection

from generator.base.bundled import CONTENT
from generator.base.findings import Finding, Place
from generator.pack.pack import Pack

_MARKED_SENTENCE = re.compile(r" ?\[[A-Z][^\[\]]*\.\]\(ruling:\w*\)")
# A paragraph, a list item or a table row, with the lines that it runs on to.
_PASSAGE = re.compile(r"^.+(?:\n(?! *(?:[-*+] |[0-9]+\. |[|#])).+)*\n?", re.MULTILINE)


def is_borrowed(pack: Pack, place: Place) -> bool:
    return place.source.root != pack.root and place.source.root.parent == CONTENT


def passage_left_out(place: Place, why: str) -> Finding:
    hint = "to say something in its place, give your pack that text or chapter of its own"
    return Finding("text-left-out", "note", place, f"an inherited passage is left out: {why}", hint)


def without_passages(text: str, holding: Collection[str]) -> str:
    """A sentence that is marked as a ruling goes alone. Any other takes its passage with it."""
    for pattern in (_MARKED_SENTENCE, _PASSAGE):
        text = pattern.sub(lambda found: "" if any(slot in found[0] for slot in holding) else found[0], text)
    return text.strip()
