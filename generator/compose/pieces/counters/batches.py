"""The mix -> counters, each with its front and back."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.compose.pieces.counters.designs import Design, designs, with_squads
from generator.compose.pieces.counters.face import FacePainter
from generator.compose.pieces.piece import Face, Piece
from generator.compose.text.prose import Prose
from generator.game.mix import Batch, Mix
from generator.game.squads import squad_faces
from generator.graphics.style import Style
from generator.pack.model import Unit


class _Painted(NamedTuple):
    """A counter that lacks only the number after the `stem` of its id."""

    stem: str
    name: str
    front: Face
    back: Face | None
    part: int


def draw_counters(style: Style, mix: Mix, prose: Prose, backs: bool) -> list[Piece]:
    numbers: Counter[str] = Counter()
    pieces = []
    for batch in mix.batches:
        for stem, name, front, back, part in _faces(style, prose, batch, backs):
            numbers[stem] += 1
            id_ = f"{stem}-{numbers[stem]}"
            pieces.append(Piece(id_, "counter", str(batch.component.id), name, front, back, part=part))
    return pieces


def _faces(style: Style, prose: Prose, batch: Batch, backs: bool) -> Iterator[_Painted]:
    component, marks = batch.component, batch.letters
    front, back, *later = designs(style.palette, prose, component, batch.side)
    # Room for the widest mark there could be, so that one more counter leaves the others as they were.
    room = "M" if marks[0].isalpha() else "0" * len(marks[-1])

    def lettered(design: Design) -> Design:
        return replace(design, widest_letter=room) if room else design

    def squads(number: int) -> Design:
        assert isinstance(component, Unit)
        return with_squads(style.palette, prose, component, batch.side, number)

    # With no backs to make change, only single squads can show every stack.
    if backs and batch.largest_stack > 1:
        for faces, number in Counter(squad_faces(batch.number, batch.largest_stack)).items():
            stack, flipped = (lettered(squads(count)) for count in faces)
            yield from _painted(style, component.id, component.name, stack, flipped, [""] * number)
    else:
        yield from _painted(
            style, component.id, component.name, lettered(front), lettered(back) if backs else None, marks
        )
    if backs and later:
        stem, name = f"{component.id}-step3", f"{component.name} (step 3)"
        yield from _painted(style, stem, name, lettered(later[0]), lettered(later[-1]), marks, part=2)
    elif not backs and back.is_reduced:
        # With nothing to flip to, each step is a counter of its own.
        for step, design in enumerate((back, *later), 2):
            stem, name = f"{component.id}-step{step}", f"{component.name} (step {step})"
            yield from _painted(style, stem, name, lettered(design), None, marks, part=step)
    if batch.change:
        one, two, unmarked = squads(1), squads(2) if backs else None, [""] * batch.change
        yield from _painted(style, f"{component.id}-change", f"{component.name} (spare)", one, two, unmarked)


def _painted(
    style: Style, stem: str, name: str, front: Design, back: Design | None, marks: list[str], part: int = 1
) -> Iterator[_Painted]:
    painters = [FacePainter(style, design) for design in ([front, back] if back and back != front else [front])]
    faces = {mark: [painter.face(mark) for painter in painters] for mark in set(marks)}
    for mark in marks:
        yield _Painted(stem, f"{name} {mark}".strip(), faces[mark][0], faces[mark][-1] if back else None, part)
