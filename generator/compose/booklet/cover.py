"""The front cover, and the small version of it that labels the bag."""

from generator.compose.pieces.counters.emblems import draw_emblem
from generator.compose.text.prose import Prose
from generator.compose.theme import Imprint
from generator.game.faces import emblem_of
from generator.game.mix import Mix
from generator.game.ruleset import has_record_card
from generator.game.stock_markers import TURN_POINTER
from generator.graphics.colors import WHITE, blend, contrast, readable_on
from generator.graphics.document import Rich, rich
from generator.graphics.drawing import Box, Drawing, Group, Path, Shape, rectangle
from generator.graphics.palette import Palette
from generator.graphics.style import Style
from generator.graphics.typeset.typesetter import Typesetter
from generator.pack.model import Game
from generator.pack.pack import Pack

_TALLEST_FOOT = 17.5
_ART_ROOM = (200.0, 200.0)
_LABEL_WIDTH, LABEL_HEIGHT = 92.0, 46.0


def cover_art(style: Style, pack: Pack, mix: Mix) -> Drawing:
    """The pack's own, or else its biggest unit on a stock landscape."""
    palette, theme = style.palette, pack.game.theme
    if name := _own_art(palette, pack.game):
        outline = palette.saver and not theme.cover_saver
        art = style.art.get(name, palette.ink, palette.ground, outline=outline, use="picture", room=_ART_ROOM)
        return _on_ground(palette, art)
    land = style.art.get("cover", blend(palette.accent, WHITE, 0.75 if palette.saver else 0.25), palette.ground)
    shapes = list(land.shapes)
    if mix.components:
        featured = min(
            mix.components, key=lambda c: (c.id == TURN_POINTER, pack.is_from_library(c), not has_record_card(c))
        )
        emblem, ink = emblem_of(pack.game, featured), palette.muted if palette.saver else palette.ink
        art = draw_emblem(style, emblem, ink, palette.ground, room=(76, 45))
        shapes += [art.fitted(Box(22, 37, 56, 33))] if emblem.art else _symbols(style, pack.game, mix)
    return _on_ground(palette, Drawing(land.width, land.height, tuple(shapes)))


def _own_art(palette: Palette, game: Game) -> str | None:
    return game.theme.cover_saver if palette.saver and game.theme.cover_saver else game.theme.cover


def cover_picture(palette: Palette, game: Game, art: Drawing) -> str:
    """As a passage names it. The stock cover is only decoration, so a new unit on it is not worth a leaf."""
    name = _own_art(palette, game)
    return f"art {name} {art.digest}" if name else "art cover stock"


def _symbols(style: Style, game: Game, mix: Mix) -> list[Shape]:
    """The first unit of each side, face to face and in its color."""
    firsts = {batch.side: batch for batch in reversed(mix.batches) if not emblem_of(game, batch.component).art}
    batches = list(firsts.values())[::-1][:2]
    shapes: list[Shape] = []
    for index, batch in enumerate(batches):
        palette, emblem = style.palette, emblem_of(game, batch.component)
        symbol = draw_emblem(style, emblem, palette.ink, palette.ground, palette.scheme(batch.side).color)
        symbol = symbol.scaled_to(26, 26)
        shapes.append(symbol.at(37 + (index - (len(batches) - 1) / 2) * 31, 70 - symbol.height))
    return shapes


def _on_ground(palette: Palette, art: Drawing) -> Drawing:
    """Art with no background of its own would be lost on the cover's dark plate."""
    ground = Path(rectangle(Box(0, 0, art.width, art.height)), palette.ground)
    return Drawing(art.width, art.height, (ground, *art.shapes))


def _cropped_to(art: Drawing, box: Box) -> Group:
    """The art scaled to cover the box, and cropped to it."""
    scale = max(box.width / art.width, box.height / art.height)
    return Group((art.fitted(box.centered(art.width * scale, art.height * scale)),), clip=box)


def _plate_colors(palette: Palette) -> tuple[str, str, str]:
    """The ground, the title and the small print."""
    if palette.saver:
        return WHITE, palette.accent, palette.ink
    return palette.ink, palette.ground, blend(palette.ground, palette.ink, 0.15)


def cover_words(game: Game, prose: Prose) -> tuple[Rich, Rich, Rich]:
    """The title, the subtitle and the blurb under the art."""
    return rich(game.title), rich(game.subtitle or ""), prose.inline(game.description) or rich(*game.notices[:1])


def draw_cover(setter: Typesetter, game: Game, prose: Prose, picture: Drawing, panel: Box) -> list[Shape]:
    ground, title_color, small_color = _plate_colors(setter.palette)
    middle, width = panel.center[0], panel.width - 8
    title_words, subtitle_words, blurb_words = cover_words(game, prose)
    # Long words above and below the art take their room from it.
    foot = min(max(9.5, setter.set_lines(blurb_words, "text", width, 6, 1.2).height + 3.01), _TALLEST_FOOT)
    lines = min(2, len(setter.set_lines(subtitle_words, "label", width, 8).lines))
    subtitle = setter.fit(subtitle_words, "label", width, (12, 8), lines=lines, where="the cover")
    second_line = subtitle.height - subtitle._replace(lines=subtitle.lines[:1]).height
    art_height = min(panel.width * 0.99 - (foot - 9.5), panel.height - 28 - foot) - second_line
    art = Box(panel.x, panel.bottom - foot - art_height, panel.width, art_height)
    room = art.y - panel.y - 8 - (6 if game.subtitle else 0) - second_line
    title = setter.fit(title_words, "title", width, (40, 12), lines=3, height=room, leading=1, where="the cover")
    top = panel.y + 4 + (room - title.height) / 2
    shapes: list[Shape] = [Path(rectangle(panel), ground), _cropped_to(picture, art)]
    shapes += title.draw(middle, top, "c", title_color)
    bright = readable_on(ground, game.theme.marker, setter.palette.accent)
    color = small_color if setter.palette.saver or contrast(ground, bright) < 3 else bright
    shapes += subtitle.draw(middle, top + title.height + 6.5 + second_line - subtitle.height, "c", color)
    blurb = setter.fit(blurb_words, "text", width, (8, 6), lines=6, height=foot - 3, leading=1.2, where="the cover")
    shapes += blurb.draw(middle, art.bottom + (foot - blurb.height) / 2 - 0.2, "c", small_color)
    return [*shapes, Path(rectangle(panel.inset(0.15)), None, setter.palette.ink, 0.3, join="miter")]


def bag_label(setter: Typesetter, game: Game, imprint: Imprint, picture: Drawing) -> Drawing:
    ground, title_color, small_color = _plate_colors(setter.palette)
    whole = Box(0, 0, _LABEL_WIDTH, LABEL_HEIGHT)
    x, width = whole.height + 3.5, whole.width - whole.height - 7
    shapes: list[Shape] = [Path(rectangle(whole), ground), _cropped_to(picture, whole._replace(width=whole.height))]
    title = setter.fit(rich(game.title), "title", width, (24, 8), lines=4, height=16, leading=1, where="the bag label")
    shapes += title.draw(x, 4.5, color=title_color)
    if game.subtitle:
        subtitle = setter.fit(rich(game.subtitle), "label", width, (9, 6), lines=2, where="the bag label")
        shapes += subtitle.draw(x, title.height + 7.5, color=small_color)
    words = rich(imprint.notice, "\n", imprint.stamp) if imprint.notice else imprint.stamp
    small_print = setter.fit(words, "text", width, (5.5, 4), lines=8, height=12.5, leading=1.2, where="the bag label")
    shapes += small_print.draw(x, LABEL_HEIGHT - 3.5 - small_print.height, color=small_color)
    outline = Path(rectangle(whole), None, setter.palette.ink, 0.2, join="miter")
    return Drawing(whole.width, whole.height, (*shapes, outline))
