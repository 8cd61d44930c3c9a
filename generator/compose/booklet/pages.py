"""Blocks -> numbered pages, in fours, from the cover to the back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.compose.booklet.chapters import read_chapters
from generator.compose.booklet.contents import ContentsEntry, contents_slices, credits_blocks
from generator.compose.booklet.cover import cover_art, draw_cover
from generator.compose.pieces.counters import art_of
from generator.compose.pieces.pictures import text_column
from generator.compose.text.scope import Scope
from generator.compose.theme import imprint_of
from generator.graphics.colors import WHITE, blend
from generator.graphics.document import Heading, Rich, plain, rich
from generator.graphics.drawing import Anchor, Box, Drawing, Path, Shape, line, walk
from generator.graphics.style import Style
from generator.graphics.typeset.column import Column
from generator.graphics.typeset.slices import Slice, height_of, paginate, stack
from generator.graphics.typeset.typesetter import Typesetter
from generator.pack.model import Component, Marker
from generator.pack.pack import Pack

TEXT_SIZE = 8
_SIDE_MARGIN, _TOP_MARGIN, _BOTTOM_MARGIN = 8.0, 13.2, 8.2
_HEAD_BASELINE = 9.2
_COVER_MARGIN = 7.0
_NOTE_LINE = 7.0
_LEAST_SPOT = 30.0
_LOOSER_PAGE_COSTS = (-0.2, -0.1, 0, 0.1)


class Passage(NamedTuple):
    """A paragraph or table row as plain text, with its page and the heading above it."""

    page: int
    heading: str
    text: str


@dataclass(frozen=True)
class Booklet:
    pages: list[Drawing]
    passages: list[Passage]


def set_booklet(style: Style, scope: Scope, pack: Pack, width: float, height: float) -> Booklet:
    body = Box(_SIDE_MARGIN, _TOP_MARGIN, width - 2 * _SIDE_MARGIN, height - _TOP_MARGIN - _BOTTOM_MARGIN)
    column = text_column(style, scope, body.width, TEXT_SIZE)
    chapters, back_blocks = read_chapters(pack, scope)
    chapters += credits_blocks(pack, scope.prose)
    entries = [
        ContentsEntry(b.text, b.level, b.anchor or "")
        for b in chapters + back_blocks
        if isinstance(b, Heading) and b.level < 3 and plain(b.text).strip()
    ]
    text = column.set(chapters)
    back = paginate(column.set(back_blocks), body.height)

    contents = contents_slices(column, entries, {})
    pages = _in_fours(contents, text, body.height, 1 + len(back))
    pages += [_notes_page(column, body.height)] * _short_of_four(1 + len(pages) + len(back)) + back
    page_of: dict[str, int] = {}
    for number, page in enumerate(pages, 2):
        for anchor in _anchors(page):
            page_of.setdefault(anchor.name, number)
    with_numbers = contents_slices(column, entries, page_of)
    numbered = {id(blank): entry for blank, entry in zip(contents, with_numbers, strict=True)}
    for part in (part for page in pages for part in page):
        if part.cites and part.cites in page_of:
            numbered[id(part)] = column.with_page(part, page_of[part.cites])
    pages = [[numbered.get(id(part), part) for part in page] for page in pages]
    if any(height_of(page) > body.height + 0.01 for page in pages):
        message = "a picture or table row in the booklet is taller than a page"
        style.setter.faults.overflow(None, message, "make it smaller")
    panel = Box(0, 0, width, height).inset(_COVER_MARGIN)
    cover = draw_cover(style.setter, scope.game, scope.prose, cover_art(style, pack, scope.mix), panel)
    drawings = [Drawing(width, height, tuple(cover))]
    chapter: Rich = ()
    own = [c for c in scope.mix.components if c.side and not pack.is_from_library(c)]
    titles = {entry.anchor: entry.text for entry in entries if entry.level == 1}
    for number, page in enumerate(pages, 2):
        started = [titles[anchor.name] for anchor in _anchors(page) if anchor.name in titles]
        if any(level == 1 for level, _ in page[0].words):
            chapter = started[0] if started else ()
        head = _running_head(style.setter, body, number, chapter if number % 2 and chapter else rich(pack.game.title))
        spot = _spot_picture(style, own, number, page, body)
        drawings.append(Drawing(width, height, (*head, *stack(page, body.x, body.y), *spot)))
        chapter = started[-1] if started else chapter
    edition = style.setter.fit(imprint_of(pack).stamp, "text", body.width, (5.5, 4.5), where="the back cover")
    foot = edition.draw(body.right, height - 6.5 - edition.height, "r", style.palette.muted)
    drawings[-1] = replace(drawings[-1], shapes=(*drawings[-1].shapes, *foot))
    return Booklet(drawings, list(_passages(pages)))


def _short_of_four(pages: int) -> int:
    return -pages % 4


def _in_fours(contents: list[Slice], text: list[Slice], height: float, covers: int) -> list[list[Slice]]:
    """Pages come in fours: a squeeze may save four, and any left over are spent on better breaks."""
    # A long table of contents has its page to itself; a short one shares it.
    slices = [*contents, *(replace(part, new_page=height_of(contents) > height * 0.6) for part in text[:1]), *text[1:]]
    tightest = paginate(slices, height)
    room = len(tightest) + _short_of_four(covers + len(tightest))
    if room - len(tightest) >= 2:
        squeezed = paginate([*contents, *(replace(part, gap=part.gap * 0.8) for part in text)], height)
        if len(squeezed) <= room - 4:
            return squeezed
    looser = (paginate(slices, height, page_cost) for page_cost in _LOOSER_PAGE_COSTS if room > len(tightest))
    return next((pages for pages in looser if len(pages) <= room), tightest)


def _anchors(page: list[Slice]) -> list[Anchor]:
    return [shape for part in page for shape in walk(part.shapes) if isinstance(shape, Anchor)]


def _notes_page(column: Column, height: float) -> list[Slice]:
    heading = column.set([Heading(rich("Notes"), 1)])
    rule = Path(line((0, _NOTE_LINE), (column.width, _NOTE_LINE)), stroke=column.setter.palette.hairline, width=0.15)
    return heading + [Slice(_NOTE_LINE, [rule])] * int((height - height_of(heading)) // _NOTE_LINE)


def _spot_picture(style: Style, own: list[Component], number: int, page: list[Slice], body: Box) -> list[Shape]:
    """One of the game's own units, where a page ends early: one that it names, or else each in turn."""
    room = Box(body.x, body.y + height_of(page), body.width, body.height - height_of(page))
    candidates = [c for c in own if not isinstance(c, Marker)] or own
    for least_level in (0, 1):
        # A unit with a heading on the page beats one that is only mentioned.
        words = " ".join(text for part in page for level, text in part.words if level >= least_level)
        candidates = [c for c in candidates if c.short_name in words] or candidates
    if room.height < _LEAST_SPOT or not candidates:
        return []
    unit = candidates[number % len(candidates)]
    tone = blend(style.palette.scheme(unit.side).deep, WHITE, 0.93 if style.palette.saver else 0.75)
    art = style.art.get(art_of(unit), tone)
    return [art.fitted(room.moved(0, 1.5).centered(58, min(room.height - 9, 34)))]


def _running_head(setter: Typesetter, body: Box, number: int, text: Rich) -> list[Shape]:
    """The page number at the outer edge, then the title or the chapter."""
    x, inward, align = (body.right, -1, "r") if number % 2 else (body.x, 1, "l")
    shapes = setter.label(number, x, _HEAD_BASELINE, TEXT_SIZE, setter.palette.accent, align, "bold")
    # A running head may end in an ellipsis: its full text is on the page that it refers to.
    with setter.faults.trial():
        words = setter.fit(text, "text", body.width - 8, (TEXT_SIZE, TEXT_SIZE))
    return shapes + words.draw(x + inward * 6, _HEAD_BASELINE - words.height, align, setter.palette.muted)


def _passages(pages: list[list[Slice]]) -> Iterator[Passage]:
    heading = ""
    for number, page in enumerate(pages, 2):
        for level, words in (passage for part in page for passage in part.words):
            if level:
                heading = words
            elif words.strip():
                yield Passage(number, heading, " ".join(words.split()))
