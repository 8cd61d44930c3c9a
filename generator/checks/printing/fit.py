"""Print: every finished piece goes in the bag. Maps fold, so they always do."""

from collections.abc import Iterator

from generator.base.findings import Finding, warning
from generator.graphics.drawing import Drawing
from generator.pack.pack import Pack
from generator.pack.scalars import Size

SANDWICH_BAG = Size(155, 138)


def check_fit(pack: Pack, drawings: dict[str, list[Drawing]]) -> Iterator[Finding]:
    bag = pack.game.print.bag or SANDWICH_BAG
    for what, faces in drawings.items():
        sizes = {Size(face.width, face.height) for face in faces}
        if too_large := [size for size in sizes if not bag.holds(size)]:
            message = f"{what} is {max(too_large)}, and the bag holds {bag}"
            yield warning("too-large", pack.where("print", "bag"), message, "use a larger bag, or smaller pieces")
