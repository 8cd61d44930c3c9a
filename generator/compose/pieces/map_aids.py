"""A map's `blocks` -> the tracks and charts that are printed beside it."""

from dataclasses import replace

from generator.compose.pieces.maps.legend import aid_width
from generator.compose.pieces.pictures import text_column
from generator.compose.text.card_blocks import card_blocks
from generator.compose.text.scope import Scope
from generator.graphics.style import Style
from generator.graphics.typeset.slices import Slice
from generator.pack.model import Map


def map_aids(style: Style, scope: Scope, board: Map) -> list[Slice]:
    # What is printed here is still to be printed on the cards.
    own = replace(scope, shown=set())
    slices = text_column(style, own, aid_width(style), 8).set(card_blocks(own, board.blocks))
    return [first._replace(gap=5) for first in slices[:1]] + slices[1:]
