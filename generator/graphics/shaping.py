"""A word and a font -> its glyphs, joined, ordered and kerned by HarfBuzz."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import uharfbuzz

# Latin, Greek, Cyrillic and Armenian come before this, and are all shaped alike.
_FIRST_COMPLEX = "\u0590"
# More than any syllable has. It bounds a pile of accents.
_GLYPHS_IN_A_CLUSTER = 32


class Cluster(NamedTuple):
    """Characters that print as one: a letter, a ligature or a syllable. A glyph is a number, x and y in font units."""

    text: str
    glyphs: tuple[tuple[int, int, int], ...]
    advance: int


# Words are many, and their letters few.
_cluster = lru_cache(maxsize=4096)(Cluster)


def shape(shaper: Any, word: str) -> tuple[Cluster, ...]:
    if not word.isascii() and any(letter >= _FIRST_COMPLEX and letter.isalpha() for letter in word):
        return tuple(cluster for part in _by_script(word) for cluster in _clusters(shaper, part))
    plain_width = sum([_plain_advance(shaper, letter) for letter in word])
    return _no_wider_than(plain_width, _clusters(shaper, word))


@lru_cache(maxsize=4096)
def _plain_advance(shaper: Any, letter: str) -> int:
    return int(shaper.get_glyph_h_advance(shaper.get_nominal_glyph(ord(letter)) or 0))


def _by_script(word: str) -> Iterator[str]:
    """HarfBuzz takes one script at a time. Digits, punctuation and accents go with the letters before them."""
    from fontTools.unicodedata import script

    start, current = 0, None
    for index, letter in enumerate(word):
        if (own := script(letter)) not in ("Zyyy", "Zinh", "Zzzz"):
            if current and own != current:
                yield word[start:index]
                start = index
            current = own
    yield word[start:]


def _clusters(shaper: Any, text: str) -> list[Cluster]:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    # Left unsaid, the language would be that of the machine.
    buffer.language = "und"
    buffer.direction = "ltr"
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    uharfbuzz.shape(shaper, buffer)
    infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
    starts = [info.cluster for info in infos]
    clusters = []
    glyphs: tuple[tuple[int, int, int], ...] = ()
    advance = 0
    for info, position, start, end in zip(infos, positions, starts, [*starts[1:], len(text)], strict=False):
        if len(glyphs) < _GLYPHS_IN_A_CLUSTER:
            glyphs += ((info.codepoint, advance + position.x_offset, position.y_offset),)
            advance += position.x_advance
        if end != start:
            clusters.append(_cluster(text[start:end], glyphs, advance))
            glyphs, advance = (), 0
    return clusters


def _no_wider_than(width: int, clusters: list[Cluster]) -> tuple[Cluster, ...]:
    """Room that kerning adds to a word comes out of all its gaps, so that what fits unkerned fits kerned."""
    excess = sum([cluster.advance for cluster in clusters]) - width
    if excess > 0:
        gaps = max(1, len(clusters) - 1)
        for index, cluster in enumerate(clusters[:gaps]):
            clusters[index] = _cluster(cluster.text, cluster.glyphs, cluster.advance - (excess + index) // gaps)
    return tuple(clusters)
