"""Rich text -> measured words, and those words in lines no wider than a measure."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, pairwise
from math import fsum
from typing import NamedTuple

from generator.graphics.document import Rich, Run
from generator.graphics.drawing import POINT, Drawing
from generator.graphics.fonts import Font
from generator.graphics.typeset.font_set import FontSet
from generator.graphics.typeset.scripts import break_points

_SPLIT = re.compile(r"([ \t]+|\n)")
_AFTER_JOINT = re.compile(r"(?<=[^\W\d][-/])|(?<= )")
_STOPS = frozenset(".,;:")
_UNPRINTED = dict.fromkeys(map(ord, "\xad\u200b\u2060\ufeff\ufe0f")) | {0xA0: " ", 0x202F: " ", 0x2011: "-"}
# The most room that a picture takes in a line, and the gap on each side of it, as shares of the type size.
ART_WIDTH, ART_HEIGHT, ART_GAP = 4.0, 1.05, 0.04

# The art of this name, to go with text of this color.
DrawArt = Callable[[str, str], Drawing]


class Fragment(NamedTuple):
    """`width` is at a size of one point. One that has `art` has no text, and is drawn once its color is known.

    The first of some marked words `opens` them, and the last `closes` them.
    """

    text: str
    font: Font
    run: Run
    width: float
    color: str
    art: Callable[[str], Drawing] | None = None
    opens: bool = False
    closes: bool = False


@dataclass(slots=True)
class Word:
    fragments: list[Fragment] = field(default_factory=list)
    width: float = 0
    space: Fragment | None = None
    ends_line: bool = False


Line = list[Fragment]


def words_of(fonts: FontSet, tones: Mapping[str, str], text: Rich, font: str | None, draw_art: DrawArt) -> list[Word]:
    """`font` replaces the plain text role."""
    words = [Word()]
    before = ""
    for run in text:
        role = font if font and run.font == "text" else run.font
        color = tones[run.tone]
        if run.art:
            art = partial(draw_art, run.art)
            width = (art(color).scaled_to(ART_WIDTH, ART_HEIGHT).width + 2 * ART_GAP) * POINT
            if words[-1].space or words[-1].ends_line:
                words.append(Word())
            words[-1].fragments.append(Fragment("", fonts.spell(" ", role, run.place)[0][1], run, width, color, art))
            words[-1].width += width
            before = ""
            continue
        font_of_role = fonts.font(role)
        has_all = font_of_role.has(run.text)
        space: Fragment | None = None
        for index, token in enumerate(_SPLIT.split(run.text)):
            word = words[-1]
            if token == "\n":
                if word.ends_line:
                    words.append(word := Word())
                word.ends_line = True
            elif index % 2:  # The split leaves the spaces at odd places.
                space = space or _fragments(fonts, " ", role, run, color)[0]
                word.space = space if word.fragments else None
            elif token and word.space and has_all and token.isascii():
                # Most words are like this, and need no thought for breaks or spare fonts.
                width = font_of_role.width(token, 1)
                words.append(Word([Fragment(token, font_of_role, run, width, color)], width))
                before = token
            elif token:
                for part, may_break in _parts("" if word.space or word.ends_line else before, token):
                    spelled = _fragments(fonts, part, role, run, color)
                    if word.space or word.ends_line or (may_break and word.fragments):
                        words.append(word := Word())
                    word.fragments += spelled
                    word.width += fsum([fragment.width for fragment in spelled])
                before = token
    if any(run.mark for run in text):
        _find_ends_of_marks(words)
    return words


def _find_ends_of_marks(words: list[Word]) -> None:
    """Marks that meet share one pair of corners, since two back to back read as a T."""
    spots = [(word.fragments, index) for word in words for index in range(len(word.fragments))]
    for is_marked, group in groupby(spots, lambda spot: bool(spot[0][spot[1]].run.mark)):
        if is_marked:
            marked = list(group)
            (first, start), (last, end) = marked[0], marked[-1]
            # A corner above a period would read as an exclamation mark, so it goes after.
            if end + 1 < len(last) and last[end + 1].text in _STOPS:
                end += 1
            first[start] = first[start]._replace(opens=True)
            last[end] = last[end]._replace(closes=True)


def _fragments(fonts: FontSet, text: str, role: str, run: Run, color: str) -> list[Fragment]:
    return [Fragment(part, font, run, font.width(part, 1), color) for part, font in fonts.spell(text, role, run.place)]


def _parts(before: str, token: str) -> list[tuple[str, bool]]:
    """What prints of a stretch with no spaces, in parts, and whether a line may break before each."""
    if token.isascii() and before.isascii():
        return [(token, False)]
    points = break_points(before, token)
    edges = pairwise(sorted({0, *points, len(token)}))
    return [(token[start:end].translate(_UNPRINTED), start > 0 or points[:1] == [0]) for start, end in edges]


def wrap(words: list[Word], size: float, width: float) -> list[Line]:
    """A word longer than the measure is broken after its hyphens, and failing that between letters."""
    room = width / size + 1e-6
    lines: list[Line] = [[]]
    used = 0.0
    before: Word | None = None
    for word in words:
        space = before.space if before else None
        if before and (before.ends_line or used + (space.width if space else 0) + word.width > room):
            lines.append([])
            used = 0
        elif space:
            lines[-1].append(space)
            used += space.width
        parts = (word,) if word.width <= room else _breakable(word, room)
        for part in parts:
            if used + part.width > room and lines[-1]:
                lines.append([])
                used = 0
            lines[-1] += part.fragments
            used += part.width
        before = word
    return lines


def _split_at_joints(word: Word) -> list[Word]:
    """The parts between a word's hyphens, slashes and no-break spaces."""
    parts = [Word()]
    for whole in word.fragments:
        for index, text in enumerate(_AFTER_JOINT.split(whole.text)):
            if index:
                parts.append(Word())
            fragment = whole if whole.art else whole._replace(text=text, width=whole.font.width(text, 1))
            parts[-1].fragments.append(fragment)
            parts[-1].width += fragment.width
    return [part for part in parts if part.width]


def _breakable(word: Word, room: float) -> Iterator[Word]:
    for part in _split_at_joints(word):
        if part.width <= room:
            yield part
        else:
            yield from (Word([letter], letter.width) for letter in letters_of(part.fragments))


def letters_of(line: Line) -> Line:
    """A ligature, or a letter with its accents, stays whole."""
    letters: Line = []
    for part in line:
        if part.art:
            letters.append(part)
        letters += [part._replace(text=c.text, width=part.font.width(c.text, 1)) for c in part.font.clusters(part.text)]
    return letters


def breaks_a_word(words: list[Word], size: float, width: float) -> bool:
    room = width / size + 1e-6
    return any(part.width > room for word in words if word.width > room for part in _split_at_joints(word))


def line_width(line: Line, size: float) -> float:
    return fsum([fragment.width for fragment in line]) * size
