"""The mix -> counters, each with its front and back."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from generator.compose.pieces.counter_face import Design, FacePainter
from generator.compose.pieces.piece import Face, Piece
from generator.compose.text.writer import Writer
from generator.game.mix import Lot
from generator.graphics.document import rich
from generator.graphics.typeset.studio import Studio
from generator.pack.model import Component, Marker, Record, Unit
from generator.pack.model.roster import RECORD_KIND

DISABLED = "DISABLED"
_NEVER_DISABLED = ("infantry", "structure")


def art_of(component: Component) -> str:
    if isinstance(component, Unit):
        return component.art or component.kind or "armor"
    return component.art or (RECORD_KIND if isinstance(component, Record) else "marker")


def designs(studio: Studio, writer: Writer, component: Component, side: str | None) -> tuple[Design, Design]:
    """The front and the back. A counter with nothing else to say has the same face on both."""
    front = Design(rich(component.short_name), art_of(component), studio.livery(side), component.id.place)
    if isinstance(component, Marker):
        return _marker(studio, component, front, side)
    if not isinstance(component, Unit):
        return replace(front, framed=True), replace(front, framed=True)
    fire = "" if component.attack is None else f"{component.attack}/{component.range}"
    defense, move = ("" if value is None else str(value) for value in (component.defense, component.move))
    notes = writer.inline(component.lower_left), writer.inline(component.lower_right)
    front = replace(
        front,
        figures=(fire, defense, move),
        count=component.strength,
        notes=notes,
        caption=writer.inline(component.caption),
    )
    if component.kind not in _NEVER_DISABLED:
        return front, replace(front, figures=("", defense, ""), notes=((), ()), caption=(), banner=DISABLED)
    return front, replace(front, count=component.strength and max(1, component.strength - 1))


def _marker(studio: Studio, marker: Marker, front: Design, side: str | None) -> tuple[Design, Design]:
    color = marker.color or (None if side else studio.pack.game.theme.marker)
    front = replace(front, livery=studio.livery(side, color), count=marker.worth)
    if (back := marker.back) is None:
        return front, front
    return front, replace(
        front,
        name=rich(back.name) if back.name else front.name,
        art=back.art or front.art,
        livery=studio.livery(side, back.color or color),
        count=back.worth or front.count,
    )


def draw_counters(studio: Studio, writer: Writer) -> list[Piece]:
    numbers: Counter[str] = Counter()
    pieces = []
    for lot in writer.mix.lots:
        component = lot.component
        for stem, name, front, back in _faces(studio, writer, lot):
            numbers[stem] += 1
            pieces.append(Piece(f"{stem}-{numbers[stem]}", "counter", str(component.id), name, front, back))
    return pieces


def _faces(studio: Studio, writer: Writer, lot: Lot) -> Iterator[tuple[str, str, Face, Face | None]]:
    component, marks = lot.component, lot.letters
    front, back = designs(studio, writer, component, lot.side)
    # Room for the widest mark there could be, so that one more counter leaves the others as they were.
    room = "M" if marks[0].isalpha() else "0" * len(marks[-1])
    yield from _painted(
        studio,
        component.id,
        component.name,
        replace(front, widest_letter=room),
        replace(back, widest_letter=room),
        marks,
    )
    if lot.change:
        one, two = replace(front, count=1), replace(front, count=2)
        yield from _painted(studio, f"{component.id}-change", f"{component.name} (change)", one, two, [""] * lot.change)


def _painted(
    studio: Studio, stem: str, name: str, front: Design, back: Design, marks: list[str]
) -> Iterator[tuple[str, str, Face, Face | None]]:
    sides = [front] if studio.settings.backs == "none" else [front, back]
    painters = [FacePainter(studio, design) for design in (sides[:1] if front == back else sides)]
    faces = {mark: [painter.face(mark) for painter in painters] for mark in set(marks)}
    for mark in marks:
        yield stem, f"{name} {mark}".strip(), faces[mark][0], faces[mark][-1] if len(sides) > 1 else None
