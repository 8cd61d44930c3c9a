"""A font and some text -> a font of just those characters, as an address that a stylesheet can hold."""

import base64
from collections.abc import Iterable

import uharfbuzz

from generator.graphics.fonts import Font


def font_address(font: Font, characters: Iterable[str]) -> str:
    request = uharfbuzz.SubsetInput()
    request.unicode_set.update({ord(character) for character in {" ", *characters}})
    try:
        data = uharfbuzz.subset(font.shaper.face, request).blob.data
    except RuntimeError:
        # A font with a damaged table cannot be cut down, but may still show.
        data = font.data
    return f"data:font/ttf;base64,{base64.b64encode(data).decode()}"
