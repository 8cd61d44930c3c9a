"""The front cover, and the small version of it that labels the bag."""

from generator.compose.pieces.counters import art_of
from generator.compose.text.writer import Writer
from generator.graphics.colors import WHITE, blend, contrast, readable_on
from generator.graphics.document import rich
from generator.graphics.drawing import Box, Drawing, Group, Path, Shape, rectangle
from generator.graphics.typeset.lines import fit, set_lines
from generator.graphics.typeset.studio import Studio
from generator.pack.model import Record

_TALLEST_FOOT = 17.5


def cover_art(studio: Studio, writer: Writer) -> Drawing:
    """The pack's own, or else its biggest unit on a stock landscape."""
    theme = studio.pack.game.theme
    if name := (studio.saver and theme.cover_saver) or theme.cover:
        art = studio.gallery.get(name, studio.ink, studio.ground, outline=studio.saver and not theme.cover_saver)
        return _on_ground(studio, art)
    tone = blend(studio.accent, WHITE, 0.75 if studio.saver else 0.25)
    land = studio.gallery.get("cover", tone, studio.ground)
    shapes = list(land.shapes)
    if stars := sorted(
        writer.mix.components, key=lambda c: (writer.pack.is_from_library(c), not isinstance(c, Record))
    ):
        star = studio.gallery.get(art_of(stars[0]), studio.muted if studio.saver else studio.ink, studio.ground)
        shapes.append(star.fitted(Box(22, 37, 56, 33)))
    return _on_ground(studio, Drawing(land.width, land.height, tuple(shapes)))


def _on_ground(studio: Studio, art: Drawing) -> Drawing:
    """Art with no background of its own would be lost on the cover's dark plate."""
    ground = Path(rectangle(Box(0, 0, art.width, art.height)), studio.ground)
    return Drawing(art.width, art.height, (ground, *art.shapes))


def filling(art: Drawing, box: Box) -> Group:
    """The art scaled to cover the box, and cropped to it."""
    scale = max(box.width / art.width, box.height / art.height)
    return Group((art.fitted(box.centered(art.width * scale, art.height * scale)),), clip=box)


def plate_colors(studio: Studio) -> tuple[str, str, str]:
    """The ground, the title and the small print."""
    if studio.saver:
        return WHITE, studio.accent, studio.ink
    return studio.ink, studio.ground, blend(studio.ground, studio.ink, 0.15)


def draw_cover(studio: Studio, writer: Writer, panel: Box) -> list[Shape]:
    game = writer.game
    ground, loud, quiet = plate_colors(studio)
    middle, width = panel.center[0], panel.width - 8
    # Long words above and below the art take their room from it.
    words = writer.inline(game.description) or rich(*game.notices[:1])
    foot = min(max(9.5, set_lines(studio, words, "text", width, 6, 1.2).height + 3.01), _TALLEST_FOOT)
    lines = min(2, len(set_lines(studio, rich(game.subtitle or ""), "label", width, 8).lines))
    subtitle = fit(studio, rich(game.subtitle or ""), "label", width, (12, 8), lines=lines, where="the cover")
    second_line = subtitle.height - subtitle._replace(lines=subtitle.lines[:1]).height
    art_height = min(panel.width * 0.99 - (foot - 9.5), panel.height - 28 - foot) - second_line
    art = Box(panel.x, panel.bottom - foot - art_height, panel.width, art_height)
    room = art.y - panel.y - 8 - 6 * bool(game.subtitle) - second_line
    title = fit(studio, rich(game.title), "title", width, (40, 12), lines=3, height=room, leading=1, where="the cover")
    top = panel.y + 4 + (room - title.height) / 2
    shapes: list[Shape] = [Path(rectangle(panel), ground), filling(cover_art(studio, writer), art)]
    shapes += title.draw(studio, middle, top, "c", loud)
    bright = readable_on(ground, game.theme.marker, studio.accent)
    color = quiet if studio.saver or contrast(ground, bright) < 3 else bright
    shapes += subtitle.draw(studio, middle, top + title.height + 6.5 + second_line - subtitle.height, "c", color)
    blurb = fit(studio, words, "text", width, (8, 6), lines=6, height=foot - 3, leading=1.2, where="the cover")
    shapes += blurb.draw(studio, middle, art.bottom + (foot - blurb.height) / 2 - 0.2, "c", quiet)
    return [*shapes, Path(rectangle(panel.inset(0.15)), None, studio.ink, 0.3, join="miter")]
