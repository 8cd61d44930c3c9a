"""The label for the bag."""

from generator.compose.booklet.cover import cover_art, filling, plate_colors
from generator.compose.text.writer import Writer
from generator.graphics.document import rich
from generator.graphics.drawing import Box, Drawing, Path, Shape, rectangle
from generator.graphics.typeset.lines import fit
from generator.graphics.typeset.studio import Studio
from generator.press.sheets.sheet import notice, stamp

WIDTH, HEIGHT = 92.0, 46.0


def bag_label(studio: Studio, writer: Writer) -> Drawing:
    game = writer.game
    ground, loud, quiet = plate_colors(studio)
    whole, x, width = Box(0, 0, WIDTH, HEIGHT), HEIGHT + 3.5, WIDTH - HEIGHT - 7
    shapes: list[Shape] = [
        Path(rectangle(whole), ground),
        filling(cover_art(studio, writer), Box(0, 0, HEIGHT, HEIGHT)),
    ]
    title = fit(studio, rich(game.title), "title", width, (24, 8), lines=4, height=16, leading=1, where="the bag label")
    shapes += title.draw(studio, x, 4.5, color=loud)
    if game.subtitle:
        subtitle = fit(studio, rich(game.subtitle), "label", width, (9, 6), lines=2, where="the bag label")
        shapes += subtitle.draw(studio, x, title.height + 7.5, color=quiet)
    words = rich(notice(studio), "\n" * bool(game.notices), stamp(studio))
    small_print = fit(studio, words, "text", width, (5.5, 4), lines=8, height=12.5, leading=1.2, where="the bag label")
    shapes += small_print.draw(studio, x, HEIGHT - 3.5 - small_print.height, color=quiet)
    return Drawing(WIDTH, HEIGHT, (*shapes, Path(rectangle(whole), None, studio.ink, 0.2, join="miter")))
