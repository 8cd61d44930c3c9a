"""A kit's cards -> pictures for a print service: in a size that it takes, with bleed, and all ink in its safe zone."""

from typing import NamedTuple

from generator.base.settings import LARGE_CARD, CardSize, parse_card_size
from generator.compose.pieces.cards.frame import RIM
from generator.graphics.colors import WHITE
from generator.graphics.drawing import Box, Drawing, Group, Path, rectangle
from generator.press.layout import Layout
from generator.workflows.export.pictures import Renderer
from generator.workflows.share.pictures import PageImage, card_faces, rendered

CARD_PRINTING = "card-printing"
_INCH = 25.4
_PIXELS_PER_MM = 300 / _INCH
# Services ask for this much on each side of the cut: paper outside it, and no words inside.
_BLEED = _SAFETY = _INCH / 8
_SERVICE_SIZES = [parse_card_size(name) for name in ("poker", "tarot", "jumbo")]
# How near ink comes to a card's sides, and to its foot, where the small print is.
_SIDE, _NARROW_FOOT, _LARGE_FOOT = RIM - 0.2, RIM - 0.7, 1.2
_LEAST_SCALE = 0.95


class ServiceCards(NamedTuple):
    """`sizes` has the pictures of each size, by words for it. `shrunk` names the cards that lost much of theirs."""

    sizes: dict[str, list[PageImage]]
    shrunk: list[str]

    @property
    def pictures(self) -> list[PageImage]:
        return [picture for pictures in self.sizes.values() for picture in pictures]


def service_cards(layout: Layout, chosen: CardSize | None) -> ServiceCards:
    """With no `chosen` size, each card gets the smallest that holds it."""
    cards, renderer = ServiceCards({}, []), Renderer(layout.pack.title, layout.pack.notice)
    fronts, backs = card_faces(layout, CARD_PRINTING)
    subjects, sizes = [], []
    for subject in (*fronts, *backs):
        ink = _inked_part(subject.drawing)
        size = chosen or next((one for one in _SERVICE_SIZES if _scale(ink, one) >= _LEAST_SCALE), _SERVICE_SIZES[-1])
        if _scale(ink, size) < _LEAST_SCALE and subject.name not in cards.shrunk:
            cards.shrunk.append(subject.name)
        subjects.append(subject._replace(drawing=_with_bleed(ink, size)))
        sizes.append(_in_words(size))
    for words, picture in zip(sizes, rendered(renderer, subjects, _PIXELS_PER_MM, in_rgb=True), strict=True):
        cards.sizes.setdefault(words, []).append(picture)
    return cards


def _inked_part(card: Drawing) -> Drawing:
    """Without its rim and its outline, which a cut that drifts would show."""
    foot = _LARGE_FOOT if card.width >= LARGE_CARD.width else _NARROW_FOOT
    box = Box(0, 0, card.width - 2 * _SIDE, card.height - 2 * foot)
    middle = card.at(-_SIDE, -foot)
    return Drawing(box.width, box.height, (Group((middle,), clip=box),))


def _upright(ink: Drawing, size: CardSize) -> Drawing:
    is_across = (ink.width - ink.height) * (size.width - size.height) < 0 and abs(ink.width - ink.height) > 2 * RIM
    return Drawing(ink.height, ink.width, (ink.at(0, 0, quarter_turns=1),)) if is_across else ink


def _scale(ink: Drawing, size: CardSize) -> float:
    ink, safe = _upright(ink, size), Box(0, 0, size.width, size.height).inset(_SAFETY)
    return min(safe.width / ink.width, safe.height / ink.height)


def _with_bleed(ink: Drawing, size: CardSize) -> Drawing:
    """In whole pixels, so that it is 300 dpi exactly."""
    width, height = (round((side + 2 * _BLEED) * _PIXELS_PER_MM) / _PIXELS_PER_MM for side in size[1:])
    paper = Box(0, 0, width, height)
    safe = paper.inset(_BLEED + _SAFETY)
    return Drawing(width, height, (Path(rectangle(paper), WHITE), _upright(ink, size).fitted(safe)))


def _in_words(size: CardSize) -> str:
    inches = f"{size.width / _INCH:.3g} × {size.height / _INCH:.3g} inches"
    return f"{size.name}, {inches}" if size.name[0].isalpha() else inches
