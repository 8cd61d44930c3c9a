"""What scripts need beyond a glyph for each character: where their lines break, and what cannot be set."""

import re
import unicodedata
from functools import lru_cache

from generator.graphics.fonts import Font

# Chinese and Japanese, their punctuation, and the zero-width space.
_UNSPACED = re.compile("[\u200b\u2e80-\u312f\u3190-\ua4cf\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff9f\U00020000-\U0003ffff]")
# More Thai, Lao, Burmese or Khmer than makes a word.
_NEEDS_A_DICTIONARY = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]{40}")
_VERTICAL = re.compile("[\u1820-\u18aa\ua840-\ua877]")
_VIRAMA = 9
# The rules look only a few characters around, so a long text is taken in pieces that overlap.
_PIECE, _OVERLAP = 200, 8


def is_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


def break_points(before: str, text: str) -> list[int]:
    """Where a line may break in text that has no spaces, by Unicode's rules. 0 is between `before` and the text."""
    before = before[-_OVERLAP:]
    whole = before + text
    if not _UNSPACED.search(whole):
        return []
    points = []
    for start in range(len(before), len(whole), _PIECE):
        lead = min(start, _OVERLAP)
        found = _boundaries(whole[start - lead : start + _PIECE + _OVERLAP])
        points += [start - len(before) + point - lead for point in found if lead <= point < lead + _PIECE]
    return points


@lru_cache(maxsize=4096)
def _boundaries(text: str) -> list[int]:
    from uniseg.linebreak import line_break_boundaries

    return [point for point in line_break_boundaries(text) if 0 < point < len(text)]


def script_fault(word: str, font: Font) -> tuple[str, str, str] | None:
    """The letter at which a word goes wrong though the font has all of it, with what is wrong and the remedy."""
    if found := _VERTICAL.search(word):
        return found[0], "runs down the page, and is set across it", "put the text in a picture"
    if found := _NEEDS_A_DICTIONARY.search(word):
        hint = "put a space or a zero-width space (U+200B) where a line may break"
        return found[0][0], "has no spaces here, so a line may break inside a word", hint
    virama = next((letter for letter in word[:-1] if unicodedata.combining(letter) == _VIRAMA), None)
    if virama and not font.shaper.face.has_layout_substitution:
        return virama, f"joins its letters, and {font.family} has no joined forms", "use a font made for this script"
    return None
