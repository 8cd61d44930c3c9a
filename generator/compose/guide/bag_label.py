"""The label for the bag."""

from generator.compose.booklet.cover import cropped_to, plate_colors
from generator.compose.theme import Imprint
from generator.graphics.document import rich
from generator.graphics.drawing import Box, Drawing, Path, Shape, rectangle
from generator.graphics.typeset.typesetter import Typesetter
from generator.pack.model import Game

WIDTH, HEIGHT = 92.0, 46.0


def bag_label(setter: Typesetter, game: Game, imprint: Imprint, picture: Drawing) -> Drawing:
    ground, title_color, small_color = plate_colors(setter.palette)
    whole, x, width = Box(0, 0, WIDTH, HEIGHT), HEIGHT + 3.5, WIDTH - HEIGHT - 7
    shapes: list[Shape] = [Path(rectangle(whole), ground), cropped_to(picture, Box(0, 0, HEIGHT, HEIGHT))]
    title = setter.fit(rich(game.title), "title", width, (24, 8), lines=4, height=16, leading=1, where="the bag label")
    shapes += title.draw(x, 4.5, color=title_color)
    if game.subtitle:
        subtitle = setter.fit(rich(game.subtitle), "label", width, (9, 6), lines=2, where="the bag label")
        shapes += subtitle.draw(x, title.height + 7.5, color=small_color)
    words = rich(imprint.notice, "\n", imprint.stamp) if imprint.notice else imprint.stamp
    small_print = setter.fit(words, "text", width, (5.5, 4), lines=8, height=12.5, leading=1.2, where="the bag label")
    shapes += small_print.draw(x, HEIGHT - 3.5 - small_print.height, color=small_color)
    return Drawing(WIDTH, HEIGHT, (*shapes, Path(rectangle(whole), None, setter.palette.ink, 0.2, join="miter")))
