"""What a piece is drawn with."""

from typing import NamedTuple

from generator.base.settings import LARGE_CARD, CardSize
from generator.graphics.art.library import ArtLibrary
from generator.graphics.palette import Palette
from generator.graphics.typeset.typesetter import Typesetter


class Style(NamedTuple):
    """`counter_size` sets the scale of counters, hexes and tracks alike."""

    palette: Palette
    setter: Typesetter
    art: ArtLibrary
    counter_size: float
    card_size: CardSize = LARGE_CARD
    has_scenery: bool = True
