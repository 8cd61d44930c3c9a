"""The mix -> counters, each with its front and back."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from generator.compose.pieces.counter_face import Design, FacePainter
from generator.compose.pieces.piece import Face, Piece
from generator.compose.text.blocks.roster import signed
from generator.compose.text.prose import Prose
from generator.game.mix import Batch, Mix
from generator.game.ruleset import Health, after_result, kind_of, strength_of
from generator.game.squads import squad_faces
from generator.graphics.document import rich
from generator.graphics.palette import Palette
from generator.graphics.style import Style
from generator.pack.model import Component, Marker, Record, Unit

DISABLED = "DISABLED"


def art_of(component: Component) -> str:
    if isinstance(component, Unit | Record):
        return component.art or (None if kind_of(component).is_own else component.kind) or "armor"
    return component.art or "marker"


def designs(palette: Palette, prose: Prose, component: Component, side: str | None) -> tuple[Design, Design]:
    """The front and the back. A counter with nothing else to say has the same face on both."""
    front = Design(rich(component.short_name), art_of(component), palette.scheme(side), component.id.place)
    if isinstance(component, Marker):
        return _marker(palette, component, front, side)
    if isinstance(component, Unit | Record) and component.die_modifier:
        front = replace(front, die=signed(component.die_modifier))
    if not isinstance(component, Unit):
        return replace(front, framed=True), replace(front, framed=True)
    fire = "" if component.attack is None else f"{component.attack}/{component.range}"
    defense, move = ("" if value is None else str(value) for value in (component.defense, component.move))
    notes = prose.inline(component.lower_left), prose.inline(component.lower_right)
    caption = prose.inline(component.caption)
    front = replace(front, figures=(fire, defense, move), count=component.strength, notes=notes, caption=caption)
    # The back shows what a D leaves of the unit.
    fresh = Health(strength_of(component))
    hurt = after_result(component, fresh, "D") or fresh
    if hurt.is_disabled:
        return front, replace(front, figures=("", defense, ""), notes=((), ()), caption=(), banner=DISABLED)
    return front, replace(front, count=component.strength and hurt.squads)


def _marker(palette: Palette, marker: Marker, front: Design, side: str | None) -> tuple[Design, Design]:
    color = marker.color or (None if side else palette.marker)
    front = replace(front, scheme=palette.scheme(side, color), count=marker.worth)
    if (back := marker.back) is None:
        return front, front
    return front, replace(
        front,
        name=rich(back.name) if back.name else front.name,
        art=back.art or front.art,
        scheme=palette.scheme(side, back.color or color),
        count=back.worth or front.count,
    )


def draw_counters(style: Style, mix: Mix, prose: Prose, backs: bool) -> list[Piece]:
    numbers: Counter[str] = Counter()
    pieces = []
    for batch in mix.batches:
        for stem, name, front, back in _faces(style, prose, batch, backs):
            numbers[stem] += 1
            pieces.append(Piece(f"{stem}-{numbers[stem]}", "counter", str(batch.component.id), name, front, back))
    return pieces


def _faces(style: Style, prose: Prose, batch: Batch, backs: bool) -> Iterator[tuple[str, str, Face, Face | None]]:
    component, marks = batch.component, batch.letters
    front, back = designs(style.palette, prose, component, batch.side)
    # Room for the widest mark there could be, so that one more counter leaves the others as they were.
    room = "M" if marks[0].isalpha() else "0" * len(marks[-1])
    lettered = replace(front, widest_letter=room), replace(back, widest_letter=room) if backs else None
    # With no backs to make change, only single squads can show every stack.
    if backs and batch.largest_stack > 1:
        for faces, number in Counter(squad_faces(batch.number, batch.largest_stack)).items():
            stack, flipped = (replace(lettered[0], count=squads) for squads in faces)
            yield from _painted(style, component.id, component.name, stack, flipped, [""] * number)
    else:
        yield from _painted(style, component.id, component.name, *lettered, marks)
    if batch.change:
        one, two = replace(front, count=1), replace(front, count=2) if backs else None
        unmarked = [""] * batch.change
        yield from _painted(style, f"{component.id}-change", f"{component.name} (spare)", one, two, unmarked)


def _painted(
    style: Style, stem: str, name: str, front: Design, back: Design | None, marks: list[str]
) -> Iterator[tuple[str, str, Face, Face | None]]:
    painters = [FacePainter(style, design) for design in ([front, back] if back and back != front else [front])]
    faces = {mark: [painter.face(mark) for painter in painters] for mark in set(marks)}
    for mark in marks:
        yield stem, f"{name} {mark}".strip(), faces[mark][0], faces[mark][-1] if back else None
