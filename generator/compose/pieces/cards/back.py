"""A card's `back` -> its drawing. It has a white rim and no outline, so that a little drift does not show."""

from generator.compose.pieces.cards.frame import RIM, Frame
from generator.graphics.document import Rich
from generator.graphics.drawing import Box, Drawing, Path, Shape, polygon, rectangle
from generator.graphics.style import Style


def draw_back(style: Style, frame: Frame, title: Rich, art: str | None, color: str | None) -> Drawing:
    """It takes nothing from the front, not even the side's color, so that a card face down tells nothing."""
    palette = style.palette
    scheme = palette.scheme(color=color or palette.accent)
    ground, ink = palette.plate(scheme)
    plate = Box(0, 0, frame.width, frame.height).inset(RIM + 0.5)
    room = plate.inset(4)
    shapes: list[Shape] = [
        Path(rectangle(plate, 2), ground, ink if palette.saver else None, 0.6),
        Path(rectangle(plate.inset(1.6), 1), None, ink, 0.3),
    ]
    words = style.setter.fit(
        title, "title", room.width, (room.width / 2, 8), lines=4, height=room.height / 2, where="the card's back"
    )
    (x, y), below = room.center, words.height + 4 if title else 0
    top = y - words.height / 2
    if art:
        size = room.width, room.height - below
        picture = style.art.get(art, ink, ground, room=size).scaled_to(*size)
        top = y + (picture.height + below) / 2 - words.height
        shapes.append(picture.at(x - picture.width / 2, y - (picture.height + below) / 2))
    elif not title:
        shapes.append(Path(polygon((x, y - 9), (x + 6, y), (x, y + 9), (x - 6, y)), None, ink, 0.6))
    return Drawing(frame.width, frame.height, (*shapes, *words.draw(x, top, "c", ink)))
