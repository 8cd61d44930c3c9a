"""The frame that every card shares: a header, then slices, going on to more cards if need be."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.graphics.colors import WHITE, blend
from generator.graphics.document import Rich, rich
from generator.graphics.drawing import Box, Drawing, Panels, Path, Shape, rectangle
from generator.graphics.palette import Scheme
from generator.graphics.style import Style
from generator.graphics.typeset.slices import Slice, height_of, paginate, stack

# Four fit a sheet, and one fits a sandwich bag.
WIDTH, HEIGHT = 92.0, 124.0
_HEADER = Box(4, 4, 84, 14)
BODY = Box(4, 20, 84, 97.5)
TEXT_SIZES = (8.25, 8, 7.5, 7)
# At this, the words of a diagram's key are as small as a card's text may be.
LEAST_DIAGRAM_SCALE = 7 / 8
_LEAST_WATERMARK = 20
_LEAST_DIAGRAM = 35


@dataclass(frozen=True)
class Header:
    """`diagram`, or else a pale copy of `art`, fills the room that the text leaves.

    A diagram that `is_detailed` never shrinks to that room: its panels follow the text, on more cards if need be.
    """

    title: Rich
    subtitle: Rich
    scheme: Scheme
    art: str | None = None
    diagram: Panels | None = None
    is_detailed: bool = False


def draw_card(style: Style, header: Header, set_body: Callable[[float], list[Slice]]) -> list[Drawing]:
    """Of the text sizes at which everything fits, uses the largest that takes the fewest cards."""
    faults = style.setter.faults
    sound = []
    for size in TEXT_SIZES:
        with faults.trial() as found:
            pages = paginate([*set_body(size), *_panels(header)], BODY.height) or [[]]
        if not any(finding.code == "overflow" for finding in found):
            sound.append((pages, found))
            if len(pages) <= 1:
                break
    pages, found = min(sound, key=lambda trial: len(trial[0]), default=(pages, found))
    faults.findings.extend(found)
    cards = []
    for number, page in enumerate(pages, 1):
        if any(part.height > BODY.height for part in page):
            faults.overflow(faults.blame(header.title), "something on this card is taller than a card")
        part = f"{number} of {len(pages)}" if len(pages) > 1 else ""
        subtitle = rich(header.subtitle, " · " if part and header.subtitle else "", part)
        paper = Path(rectangle(Box(0, 0, WIDTH, HEIGHT).inset(0.05)), WHITE, style.palette.hairline, 0.1, join="miter")
        shapes = [paper, *_header(style, header, subtitle), *stack(page, BODY.x, BODY.y)]
        shapes += _fill_the_rest(style, header, BODY.height - height_of(page))
        cards.append(Drawing(WIDTH, HEIGHT, tuple(shapes)))
    return cards


def _panels(header: Header) -> list[Slice]:
    if not header.diagram or not header.is_detailed:
        return []
    panels, together = list(header.diagram.panels), header.diagram.together
    with_key = Panels.of(panels[:together], together)
    if together > 1 and with_key.height * LEAST_DIAGRAM_SCALE <= BODY.height:
        panels[:together] = [with_key]
    slices = []
    for panel in panels:
        box = Box(0, 0, BODY.width, min(panel.height * min(1, BODY.width / panel.width), BODY.height))
        slices.append(Slice(box.height, [panel.fitted(box)], 3))
    return slices


def _fill_the_rest(style: Style, header: Header, room: float) -> list[Shape]:
    if header.diagram and not header.is_detailed and room >= _LEAST_DIAGRAM:
        return [header.diagram.fitted(Box(BODY.x, BODY.bottom - room + 3, BODY.width, room - 3))]
    if not header.art or style.palette.saver or room < _LEAST_WATERMARK:
        return []
    art = style.art.get(header.art, blend(header.scheme.deep, WHITE, 0.88))
    return [art.fitted(Box(BODY.x, BODY.bottom - room + 3, BODY.width, room - 4).centered(64, min(room - 4, 38)))]


def _header(style: Style, header: Header, subtitle: Rich) -> list[Shape]:
    scheme = header.scheme
    ground, ink = (WHITE, scheme.deep) if style.palette.saver else (scheme.color, scheme.ink)
    shapes: list[Shape] = [Path(rectangle(_HEADER, 1.2), ground, ink if style.palette.saver else None, 0.3)]
    width = _HEADER.width - 6
    if header.art:
        tone = blend(ink, WHITE, 0.35 if style.palette.saver else 0)
        art = style.art.get(header.art, tone, ground).scaled_to(22, _HEADER.height - 2.6)
        shapes.append(art.at(_HEADER.right - 2.5 - art.width, _HEADER.center[1] - art.height / 2))
        width -= art.width + 2
    has_subtitle = any(run.text for run in subtitle)
    height, subtitle_height = (6.5, 3.5) if has_subtitle else (10, 0)
    title = style.setter.fit(header.title, "title", width, (16, 7), lines=2, height=height, where="the card's header")
    top = _HEADER.center[1] - (title.height + subtitle_height) / 2
    shapes += title.draw(_HEADER.x + 3, top, color=ink)
    if has_subtitle:
        below = style.setter.fit(subtitle, "text", width, (7.5, 6), where="the card's header")
        shapes += below.draw(_HEADER.x + 3, top + title.height + subtitle_height - below.height, color=ink)
    return shapes
