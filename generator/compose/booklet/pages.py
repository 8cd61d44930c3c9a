"""Blocks -> numbered pages, in fours, from the cover to the back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.compose.booklet.aids import with_aids
from generator.compose.booklet.chapters import read_chapters
from generator.compose.booklet.contents import ContentsEntry, contents_entries, contents_slices, credits_blocks
from generator.compose.booklet.cover import cover_art, cover_picture, cover_words, draw_cover
from generator.compose.booklet.passages import Passage, cover_passages, passages_of
from generator.compose.booklet.spare_room import using_spare_room
from generator.compose.pieces.pictures import text_column
from generator.compose.text.scope import Scope
from generator.compose.theme import imprint_of
from generator.graphics.document import Rich, rich
from generator.graphics.drawing import Anchor, Box, Drawing, Shape, walk
from generator.graphics.style import Style
from generator.graphics.typeset.column import TextColumn
from generator.graphics.typeset.slices import Slice, height_of, paginate, spreads, stack
from generator.graphics.typeset.typesetter import Typesetter
from generator.pack.pack import Pack

# As wide as a quarter of A4 and as high as one of Letter. The text keeps to it, so both have the same page numbers.
SHARED_PAGE = (105.0, 139.7)
_TEXT_SIZE = 8
_SIDE_MARGIN, _TOP_MARGIN, _BOTTOM_MARGIN = 8.0, 13.2, 8.2
TEXT_WIDTH = SHARED_PAGE[0] - 2 * _SIDE_MARGIN
_HEAD_GAP = 4.0
_COVER_MARGIN = 7.0
# What the gaps between blocks may shrink to, to save four pages or to fit a scenario on two.
_SQUEEZES = (0.8, 0.6)
# What `paginate` counts a page as costing: a high cost packs them, and a low one spends them on better breaks.
_FEWEST_PAGES = 10
_LOOSER_PAGE_COSTS = (-0.2, -0.1, 0, 0.1)


@dataclass(frozen=True)
class Booklet:
    """`unstamped` are the pages without the version, which is no part of what they say.

    `text` is all between the contents and the back cover, before it is put on pages.
    """

    pages: list[Drawing]
    passages: list[Passage]
    unstamped: list[Drawing]
    text: list[Slice]

    @property
    def page_hashes(self) -> list[str]:
        return [page.digest for page in self.unstamped]


def set_booklet(style: Style, scope: Scope, pack: Pack, width: float, height: float) -> Booklet:
    area = Box(0, 0, width, height).centered(min(width, SHARED_PAGE[0]), min(height, SHARED_PAGE[1]))
    size = area.width - 2 * _SIDE_MARGIN, area.height - _TOP_MARGIN - _BOTTOM_MARGIN
    body = Box(area.x + _SIDE_MARGIN, area.y + _TOP_MARGIN, *size)
    column = text_column(style, scope, body.width, _TEXT_SIZE)
    chapters, back_blocks = read_chapters(pack, scope)
    chapters += credits_blocks(pack, scope.prose)
    printed = chapters + back_blocks
    entries = contents_entries(printed)
    text = _with_spreads_that_fit(column.set(using_spare_room(column, chapters, body.height)), body.height)
    back = paginate(column.set(back_blocks), body.height)

    contents = contents_slices(column, entries, {})
    pages = _in_fours(contents, text, body.height, 1 + len(back))
    pages += [[] for _ in range(_short_of_four(1 + len(pages) + len(back)))]
    spare = {number for number, page in enumerate(pages, 2) if not page}
    pages = with_aids(column, scope, printed, pages, body.height) + back
    pages = _with_page_numbers(column, pages, entries, contents)
    if any(height_of(page) > body.height + 0.01 for page in pages):
        message = "a picture or table row in the booklet is taller than a page"
        style.setter.faults.overflow(None, message, "make it smaller")

    panel = Box(0, 0, width, height).inset(_COVER_MARGIN)
    art = cover_art(style, pack, scope.mix)
    cover = draw_cover(style.setter, scope.game, scope.prose, art, panel)
    passages = cover_passages(cover_words(scope.game, scope.prose), cover_picture(style.palette, scope.game, art))
    passages += passages_of(pages)
    drawings = [Drawing(width, height, tuple(cover))]
    for number, (page, chapter) in enumerate(zip(pages, _chapter_titles(pages, entries), strict=True), 2):
        has_chapter = number % 2 and chapter and number not in spare
        head = _running_head(style.setter, body, number, chapter if has_chapter else rich(pack.game.title))
        drawings.append(Drawing(width, height, (*head, *stack(page, body.x, body.y))))
    edition = style.setter.fit(imprint_of(pack).stamp, "text", body.width, (5.5, 4.5), where="the back cover")
    foot = edition.draw(body.right, area.bottom - 6.5 - edition.height, "r", style.palette.muted)
    stamped = replace(drawings[-1], shapes=(*drawings[-1].shapes, *foot))
    return Booklet([*drawings[:-1], stamped], passages, drawings, text)


def _with_page_numbers(
    column: TextColumn, pages: list[list[Slice]], entries: list[ContentsEntry], contents: list[Slice]
) -> list[list[Slice]]:
    """Fills them in on the blank lines of the `contents`, and on each paragraph that cites a page."""
    page_of: dict[str, int] = {}
    for number, page in enumerate(pages, 2):
        for anchor in _anchors(page):
            page_of.setdefault(anchor.name, number)
    with_numbers = contents_slices(column, entries, page_of)
    numbered = {id(blank): entry for blank, entry in zip(contents, with_numbers, strict=True)}
    for part in (part for page in pages for part in page):
        if part.cites and part.cites in page_of:
            numbered[id(part)] = column.with_page(part, page_of[part.cites])
    return [[numbered.get(id(part), part) for part in page] for page in pages]


def _chapter_titles(pages: list[list[Slice]], entries: list[ContentsEntry]) -> Iterator[Rich]:
    """For each page, that of the chapter which its first line is in."""
    titles = {entry.anchor: entry.text for entry in entries if entry.level == 1}
    chapter: Rich = ()
    for page in pages:
        started = [titles[anchor.name] for anchor in _anchors(page) if anchor.name in titles]
        if any(level == 1 for level, _ in page[0].words):
            chapter = started[0] if started else ()
        yield chapter
        if started:
            chapter = started[-1]


def _short_of_four(pages: int) -> int:
    return -pages % 4


def _squeezed(slices: list[Slice], share: float) -> list[Slice]:
    return [part._replace(gap=part.gap * share) for part in slices]


def _with_spreads_that_fit(slices: list[Slice], height: float) -> list[Slice]:
    for spread in list(spreads(slices)):
        slices[spread.start : spread.stop] = _on_two_pages(slices[spread.start : spread.stop], height)
    return slices


def _on_two_pages(spread: list[Slice], height: float) -> list[Slice]:
    """What is too long for two pages, even squeezed, breaks as any other text does."""
    loose = [part._replace(facing=0) for part in spread]
    for level in sorted({part.facing for part in spread} - {0}):
        end = 1 + max(index for index, part in enumerate(spread) if part.facing >= level)
        for share in (1, *_SQUEEZES):
            if len(paginate(_squeezed(loose[:end], share), height, _FEWEST_PAGES)) <= 2:
                return _squeezed(spread[:end], share) + loose[end:]
    return loose


def _in_fours(contents: list[Slice], text: list[Slice], height: float, covers: int) -> list[list[Slice]]:
    """Pages come in fours: a squeeze may save four, and any left over are spent on better breaks."""
    # A long table of contents has its page to itself; a short one shares it.
    is_long = height_of(contents) > height * 0.6
    slices = [*contents, *(first._replace(new_page=is_long) for first in text[:1]), *text[1:]]
    tightest = paginate(slices, height)
    room = len(tightest) + _short_of_four(covers + len(tightest))
    if room - sum(map(bool, tightest)) >= 2:
        for share in _SQUEEZES:
            squeezed = paginate([*contents, *_squeezed(text, share)], height)
            if len(squeezed) <= room - 4:
                return squeezed
    if room > len(tightest):
        for page_cost in _LOOSER_PAGE_COSTS:
            if len(looser := paginate(slices, height, page_cost)) <= room:
                return looser
    return tightest


def _anchors(page: list[Slice]) -> list[Anchor]:
    return [shape for part in page for shape in walk(part.shapes) if isinstance(shape, Anchor)]


def _running_head(setter: Typesetter, body: Box, number: int, text: Rich) -> list[Shape]:
    """The page number at the outer edge, then the title or the chapter."""
    x, inward, align = (body.right, -1, "r") if number % 2 else (body.x, 1, "l")
    baseline = body.y - _HEAD_GAP
    shapes = setter.label(number, x, baseline, _TEXT_SIZE, setter.palette.accent, align, "bold")
    # A running head may end in an ellipsis: its full text is on the page that it refers to.
    with setter.faults.trial():
        words = setter.fit(text, "text", body.width - 8, (_TEXT_SIZE, _TEXT_SIZE))
    return shapes + words.draw(x + inward * 6, baseline - words.height, align, setter.palette.muted)
