"""A card's own stats -> badges in its corners, and a line for the rest."""

from typing import NamedTuple

from generator.game.faces import stats_in_order
from generator.game.ruleset import stat_names
from generator.graphics.colors import WHITE
from generator.graphics.document import Block, Paragraph, Rich, Run, joined, rich
from generator.graphics.drawing import Box, Path, Shape, rectangle
from generator.graphics.palette import Scheme
from generator.graphics.style import Style
from generator.pack.fill import paths_quoted
from generator.pack.model import Card, Game
from generator.pack.texts import all_wording

BADGE_HEIGHT = 8.6
_BADGE_WIDTHS = 8.6, 15.0
_LABEL_SIZE, _VALUE_SIZE = 5, 13


class Badge(NamedTuple):
    label: Rich
    value: Rich


def badges_of(game: Game, card: Card) -> dict[str, Badge]:
    """By corner. One whose stat the card lacks stays empty."""
    names = stat_names(game) | {key: stat.label for key, stat in game.stats.items()}
    return {corner: Badge(rich(names[key]), _value(card, key)) for corner, key in _corners(game, card).items()}


def other_stats(game: Game, card: Card) -> list[Block]:
    """Those that are in no corner, and that the card's own text does not quote."""
    if not card.own_stats:
        return []
    quoted = {path.lower() for text in all_wording(card) for path in paths_quoted(text)}
    names, shown = stat_names(game), _corners(game, card).values()
    keys = [key for key in stats_in_order(game) if key in card.own_stats and key not in shown]
    stats = [
        rich(rich(names[key], "\xa0", font="bold"), _value(card, key)) for key in keys if f"this.{key}" not in quoted
    ]
    return [Paragraph(joined(" · ", stats))] if stats else []


def _corners(game: Game, card: Card) -> dict[str, str]:
    corners = card.corners or game.theme.card_corners
    return {corner: key for corner, key in vars(corners).items() if key in card.own_stats} if corners else {}


def _value(card: Card, key: str) -> Rich:
    value = card.own_stats[key]
    return (Run(str(value).replace("-", "−") if isinstance(value, int) else value, place=card.id.place),)


def badge_width(style: Style, badge: Badge) -> float:
    label = style.setter.label_width(badge.label[0].text, _LABEL_SIZE)
    value = style.setter.label_width(badge.value[0].text, _VALUE_SIZE)
    return min(max(label + 2, value + 2, _BADGE_WIDTHS[0]), _BADGE_WIDTHS[1])


def draw_badge(style: Style, badge: Badge, box: Box, scheme: Scheme) -> list[Shape]:
    setter, room, x = style.setter, box.width - 1.4, box.center[0]
    where, hint = "a card's corner", "shorten it, or give the stat a 'short' name"
    label = setter.fit(badge.label, "label", room, (_LABEL_SIZE, 4.5), where=where, hint=hint)
    value = setter.fit(badge.value, "label", room, (_VALUE_SIZE, 6), lines=2, height=4.6, where=where)
    return [
        Path(rectangle(box, 1.2), WHITE, scheme.deep, 0.3),
        *value.draw(x, box.y + 3.3 - value.height / 2, "c", style.palette.ink),
        *label.draw(x, box.bottom - 1.1 - label.height, "c", style.palette.muted),
    ]
