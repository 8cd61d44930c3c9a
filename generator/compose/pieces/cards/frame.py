"""The frame that every card shares: a header, then slices, going on to more cards if need be."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generator.base.settings import LARGE_CARD, CardSize
from generator.compose.pieces.cards.corners import BADGE_HEIGHT, Badge, badge_width, draw_badge
from generator.graphics.colors import WHITE, blend
from generator.graphics.document import Rich, rich
from generator.graphics.drawing import Box, Drawing, Panels, Path, Shape, rectangle
from generator.graphics.palette import Scheme
from generator.graphics.style import Style
from generator.graphics.typeset.faults import Faults
from generator.graphics.typeset.lines import Fitted
from generator.graphics.typeset.slices import Slice, height_of, paginate, stack
from generator.graphics.typeset.typesetter import Typesetter

TEXT_SIZES = (8.25, 8, 7.5, 7)
# At this, the words of a diagram's key are as small as a card's text may be.
LEAST_DIAGRAM_SCALE = 7 / 8
_LEAST_DIAGRAM = 35
# As shares of the body. Every card of a deck has the larger, unless its text needs the room.
_ILLUSTRATION_SHARES = 0.25, 0.55
_GAP = 1.6


class Frame(NamedTuple):
    """Where things go on a card. Under the body is room for the notice and the stamp."""

    width: float
    height: float
    header: Box
    body: Box


LARGE_FRAME = Frame(LARGE_CARD.width, LARGE_CARD.height, Box(4, 4, 84, 14), Box(4, 20, 84, 97.5))
# No ink but a card's outline is nearer to its edge.
RIM = 3.0
LEAST_NOTICE_SIZE = 4


def frame_of(setter: Typesetter, size: CardSize, notice: Rich) -> Frame:
    """A narrow card has its notice above its stamp, and not beside it."""
    _, width, height = size
    if (width, height) == LARGE_FRAME[:2]:
        return LARGE_FRAME
    if width >= LARGE_CARD.width:
        return Frame(width, height, Box(4, 4, width - 8, 14), Box(4, 20, width - 8, height - 26.5))
    header = Box(RIM, RIM, width - 2 * RIM, 11.5)
    with setter.faults.trial():
        foot = 5.2 + (narrow_notice(setter, notice, header.width).height + 0.5 if notice else 0)
    top = header.bottom + 1.8
    return Frame(width, height, header, Box(RIM, top, header.width, height - top - foot))


def narrow_notice(setter: Typesetter, notice: Rich, width: float) -> Fitted:
    return setter.fit(
        notice, "text", width, (LEAST_NOTICE_SIZE, LEAST_NOTICE_SIZE), lines=6, where="the foot of a card"
    )


@dataclass(frozen=True)
class Header:
    """`diagram` fills the room that the text leaves.

    A diagram that `is_detailed` never shrinks to that room: its panels follow the text, on more cards if need be.
    On a card that `is_illustrated`, the art has a panel above the text.
    """

    title: Rich
    subtitle: Rich
    scheme: Scheme
    art: str | None = None
    diagram: Panels | None = None
    is_detailed: bool = False
    is_illustrated: bool = False
    badges: Mapping[str, Badge] = field(default_factory=dict)


def draw_card(style: Style, frame: Frame, header: Header, set_body: Callable[[float], list[Slice]]) -> list[Drawing]:
    """`set_body` sets the text at a size."""
    foot, frame = _with_foot(style, frame, header)
    faults, body = style.setter.faults, frame.body
    if pages := _illustrated(style, frame, header, set_body):
        header = replace(header, art=None)
    else:
        pages = _best_pages(faults, frame, header, set_body)
    edge = rectangle(Box(0, 0, frame.width, frame.height).inset(0.05))
    paper = Path(edge, WHITE, style.palette.hairline, 0.1, join="miter")
    cards = []
    for number, page in enumerate(pages, 1):
        if any(part.height > body.height for part in page):
            faults.overflow(faults.blame(header.title), "something on this card is taller than a card")
        count = f"{number} of {len(pages)}" if len(pages) > 1 else ""
        subtitle = rich(header.subtitle, " · " if count and header.subtitle else "", count)
        shapes = [paper, *_fitted_header(style, frame, header, subtitle), *stack(page, body.x, body.y), *foot]
        room = body.height - height_of(page)
        if header.diagram and not header.is_detailed and room >= _LEAST_DIAGRAM:
            shapes.append(header.diagram.fitted(Box(body.x, body.bottom - room + 3, body.width, room - 3)))
        cards.append(Drawing(frame.width, frame.height, tuple(shapes)))
    return cards


def _with_foot(style: Style, frame: Frame, header: Header) -> tuple[list[Shape], Frame]:
    """The badges in the bottom corners, and the frame that is left above them."""
    shapes: list[Shape] = []
    body = frame.body
    # The stamp is just below the body.
    top = body.bottom - BADGE_HEIGHT - 1
    for corner in ("bottom_left", "bottom_right"):
        if badge := header.badges.get(corner):
            width = badge_width(style, badge)
            x = body.x if corner == "bottom_left" else body.right - width
            shapes += draw_badge(style, badge, Box(x, top, width, BADGE_HEIGHT), header.scheme)
    return shapes, frame._replace(body=body._replace(height=top - _GAP - body.y)) if shapes else frame


def _illustrated(
    style: Style, frame: Frame, header: Header, set_body: Callable[[float], list[Slice]]
) -> list[list[Slice]]:
    """The one page, or none if the text leaves too little room for a picture."""
    if not header.art or not header.is_illustrated:
        return []
    body, faults = frame.body, style.setter.faults
    least, most = (share * body.height for share in _ILLUSTRATION_SHARES)
    with faults.trial() as found:
        pages = _best_pages(
            faults, frame._replace(body=body._replace(height=body.height - least - _GAP)), header, set_body
        )
    if len(pages) > 1 or height_of(pages[0]) > body.height - least - _GAP:
        return []
    faults.findings.extend(found)
    panel = Box(0, 0, body.width, min(most, body.height - height_of(pages[0]) - _GAP))
    saver, deep, room = style.palette.saver, header.scheme.deep, panel.inset(1.5)
    ink, ground = (blend(deep, WHITE, 0.6), WHITE) if saver else (deep, blend(deep, WHITE, 0.9))
    art = style.art.get(header.art, ink, ground, outline=saver, use="picture", room=room[2:])
    picture = Slice(panel.height, [Path(rectangle(panel, 1.2), ground, style.palette.hairline, 0.2), art.fitted(room)])
    return [[picture, *(first._replace(gap=_GAP) for first in pages[0][:1]), *pages[0][1:]]]


def cards_needed(frame: Frame, header: Header, body: list[Slice]) -> int:
    return len(paginate([*body, *_panels(frame, header)], frame.body.height))


def _best_pages(
    faults: Faults, frame: Frame, header: Header, set_body: Callable[[float], list[Slice]]
) -> list[list[Slice]]:
    """Of the text sizes at which everything fits, uses the largest that takes the fewest cards; or else the least."""
    sound = []
    for size in TEXT_SIZES:
        with faults.trial() as found:
            pages = paginate([*set_body(size), *_panels(frame, header)], frame.body.height) or [[]]
        if not any(finding.code == "overflow" for finding in found):
            sound.append((pages, found))
            if len(pages) <= 1:
                break
    pages, found = min(sound, key=lambda trial: len(trial[0]), default=(pages, found))
    faults.findings.extend(found)
    return pages


def _panels(frame: Frame, header: Header) -> list[Slice]:
    if not header.diagram or not header.is_detailed:
        return []
    panels, together = list(header.diagram.panels), header.diagram.together
    with_key = Panels.of(panels[:together], together)
    if together > 1 and with_key.height * LEAST_DIAGRAM_SCALE <= frame.body.height:
        panels[:together] = [with_key]
    slices = []
    for panel in panels:
        box = Box(0, 0, frame.body.width, min(panel.height * min(1, frame.body.width / panel.width), frame.body.height))
        slices.append(Slice(box.height, [panel.fitted(box)], 3))
    return slices


def _fitted_header(style: Style, frame: Frame, header: Header, subtitle: Rich) -> list[Shape]:
    """On a narrow card, the picture makes way for words that need its room."""
    if header.art and frame.width < LARGE_FRAME.width:
        with style.setter.faults.trial() as found:
            _header(style, frame, header, subtitle)
        if any(finding.code == "overflow" for finding in found):
            header = replace(header, art=None)
    return _header(style, frame, header, subtitle)


def _header(style: Style, frame: Frame, header: Header, subtitle: Rich) -> list[Shape]:
    scheme = header.scheme
    ground, ink = style.palette.plate(scheme)
    shapes: list[Shape] = [Path(rectangle(frame.header, 1.2), ground, ink if style.palette.saver else None, 0.3)]
    left, right, middle = frame.header.x + 3, frame.header.right - 3, frame.header.center[1]
    for corner in ("top_left", "top_right"):
        if badge := header.badges.get(corner):
            size = badge_width(style, badge)
            x = frame.header.x + 1.4 if corner == "top_left" else frame.header.right - 1.4 - size
            shapes += draw_badge(style, badge, Box(x, middle - BADGE_HEIGHT / 2, size, BADGE_HEIGHT), scheme)
            left, right = (left + size, right) if corner == "top_left" else (left, right - size)
    width = right - left
    if header.art:
        tone = blend(ink, WHITE, 0.35 if style.palette.saver else 0)
        art = style.art.get(header.art, tone, ground).scaled_to(
            min(22, frame.header.width * 0.27), frame.header.height - 2.6
        )
        shapes.append(art.at(right + 0.5 - art.width, middle - art.height / 2))
        width -= art.width + 2
    has_subtitle = any(run.text for run in subtitle)
    subtitle_height = 3.5 if has_subtitle else 0
    height = min(10, frame.header.height - 2) - subtitle_height
    title = style.setter.fit(header.title, "title", width, (16, 7), lines=2, height=height, where="the card's header")
    top = middle - (title.height + subtitle_height) / 2
    shapes += title.draw(left, top, color=ink)
    if has_subtitle:
        below = style.setter.fit(subtitle, "text", width, (7.5, 6), where="the card's header")
        shapes += below.draw(left, top + title.height + subtitle_height - below.height, color=ink)
    return shapes
