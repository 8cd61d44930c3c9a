"""One thing to cut out."""

from dataclasses import dataclass

from generator.graphics.drawing import Box, Drawing


@dataclass(frozen=True)
class Face:
    """`bleed` is the color at its edge, which the sheet spreads past the cut."""

    drawing: Drawing
    bleed: str | None = None


@dataclass(frozen=True)
class Piece:
    """`kind` is counter, card or map. `of` is its id in the pack. A map tile shows `region` of its map.

    A card's `role` is record, scenario or aid, a scenario's card may be for one `variant`, and an aid for one `side`.
    A `part` above 1 goes on from an earlier piece: it is a card's continuation, or a counter with a unit's later steps.
    """

    id: str
    kind: str
    of: str
    name: str
    front: Face
    back: Face | None = None
    region: Box | None = None
    role: str = ""
    variant: str = ""
    part: int = 1
    side: str = ""


def distinct_faces(*pieces: Piece) -> tuple[Drawing, ...]:
    """Each face of these pieces, less a back that repeats its front."""
    faces = [face.drawing for piece in pieces for face in (piece.front, piece.back) if face]
    return tuple({face.digest: face for face in faces}.values())
