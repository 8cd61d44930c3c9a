"""Print: every finished piece goes in the bag. Maps fold, so they always do."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from generator.findings import Finding, warning
from generator.pack.model.bag import SANDWICH_BAG, Size
from generator.pack.pack import Pack

if TYPE_CHECKING:
    from generator.layout import Drawn


def check_fit(pack: Pack, drawn: "Drawn") -> Iterator[Finding]:
    bag = pack.game.print.bag or SANDWICH_BAG
    drawings = {
        "a counter": [piece.front.drawing for piece in drawn.counters],
        "a card": [piece.front.drawing for piece in drawn.cards],
        "the booklet": drawn.booklet.pages if drawn.booklet else [],
    }
    for what, faces in drawings.items():
        sizes = {Size(face.width, face.height) for face in faces}
        if too_large := [size for size in sizes if not bag.holds(size)]:
            message = f"{what} is {max(too_large)}, and the bag holds {bag}"
            yield warning("too-large", pack.where("print", "bag"), message, "use a larger bag, or smaller pieces")
