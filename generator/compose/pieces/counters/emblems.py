"""A unit's picture, which is art or a symbol, in colors that suit the ground that it stands on."""

from generator.compose.pieces.counters.symbols import draw_symbol
from generator.game.faces import Emblem
from generator.graphics.colors import WHITE, blend, luminance, readable_on
from generator.graphics.drawing import Drawing
from generator.graphics.style import Style


def draw_emblem(
    style: Style,
    emblem: Emblem,
    ink: str,
    ground: str,
    fill: str | None = None,
    room: tuple[float, float] | None = None,
) -> Drawing:
    """A symbol is dark on a pale `fill` unless it is given one, so that it reads alike for every side."""
    if emblem.art:
        return style.art.get(emblem.art, ink, ground, room=room or (style.counter_size, style.counter_size))
    is_on_dark = luminance(ink) > luminance(ground)
    fill = fill or blend(ground, WHITE, 0.93 if is_on_dark else 0.72)
    dark = style.palette.ink if is_on_dark else ink
    return draw_symbol(emblem.symbol, emblem.size, readable_on(fill, dark, style.palette.ink, WHITE), fill, dark, ink)
