"""A unit or marker -> what each of its faces shows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from generator.base.findings import Located, Place
from generator.compose.pieces.counters.cells import Cell, Outline
from generator.compose.text.blocks.figures import signed
from generator.compose.text.prose import Prose
from generator.game.faces import Emblem, emblem_of, face_values, filled_in, slots_of, template
from generator.game.ruleset import has_squads, kind_of, steps_of, strength_of
from generator.graphics.colors import WHITE, blend
from generator.graphics.document import Rich, rich
from generator.graphics.palette import Palette, Scheme
from generator.pack.model import Component, Marker, Record, Unit
from generator.pack.model.faces import SYMBOL, Slot

# In points, largest first. The bottom row is set in the first at which it fits.
FIGURE_SIZES: tuple[float, ...] = (8.75, 8.1)
_LARGE_FIGURE_SIZES: tuple[float, ...] = (12.5, 11, 9.5, 8.1)


@dataclass(frozen=True)
class Design:
    """What a face shows, by slot. `count` is squads or worth, and stands on the right if that slot is free.

    `notes` stand under the bottom row, and the `caption` under the top one. `pips` count a unit's steps.
    """

    slots: Mapping[str, Cell]
    scheme: Scheme
    place: Place
    figure_sizes: tuple[float, ...] = FIGURE_SIZES
    count: int | None = None
    notes: tuple[Rich, Rich] = ((), ())
    caption: Rich = ()
    banner: str = ""
    is_reduced: bool = False
    pips: int = 0
    framed: bool = False
    widest_letter: str = ""


def stripe_color(palette: Palette, scheme: Scheme) -> str:
    return blend(scheme.color, WHITE, 0.78 if palette.saver else 0.9)


def designs(palette: Palette, prose: Prose, component: Component, side: str | None) -> list[Design]:
    """The front, the back and any further steps. A counter with nothing else to say has the same face on both."""
    if isinstance(component, Marker):
        return _marker(palette, prose, component, side)
    if not isinstance(component, Unit):
        return [replace(_plain(prose, component, palette.scheme(side)), framed=True)] * 2
    steps = steps_of(component)
    faces = [_unit(palette, prose, step, side, is_reduced=step is not component) for step in steps]
    if len(faces) > 2:
        return [replace(face, pips=len(faces) - index) for index, face in enumerate(faces)]
    if len(faces) == 2:
        return faces
    if prose.game.play:
        return faces * 2
    # The back shows what a D leaves of the unit.
    front, on_d, squads = faces[0], kind_of(component).on_d, strength_of(component)
    if on_d == "disabled":
        slots = front.slots
        if slots_of(prose.game, component) is None:
            slots = {name: cell for name, cell in slots.items() if name not in ("bottom_left", "bottom_right")}
        return [front, replace(front, slots=slots, notes=((), ()), caption=(), banner="DISABLED")]
    if on_d == "loses a squad" and squads > 1:
        return [front, with_squads(palette, prose, component, side, squads - 1)]
    return [front, front]


def with_squads(palette: Palette, prose: Prose, unit: Unit, side: str | None, squads: int) -> Design:
    return _unit(palette, prose, unit.model_copy(update={"strength": squads}), side)


def _unit(palette: Palette, prose: Prose, unit: Unit, side: str | None, *, is_reduced: bool = False) -> Design:
    scheme, slots = palette.scheme(side, unit.color), slots_of(prose.game, unit)
    notes, caption = (prose.inline(unit.lower_left), prose.inline(unit.lower_right)), prose.inline(unit.caption)
    if slots is None:
        design = _built_in(prose, unit, scheme)
        stats = (f"{prose.game.stats[key].label}\xa0{value}" for key, value in sorted(unit.own_stats.items()))
        if words := " ".join(stats):
            notes = (rich(notes[0], " " if notes[0] else (), Located(words, unit.id.place)), notes[1])
    else:
        design = _own(palette, prose, unit, scheme, slots)
    if not (any(notes) or caption or is_reduced):
        return design
    return replace(design, notes=notes, caption=caption, is_reduced=is_reduced)


def _plain(prose: Prose, component: Component, scheme: Scheme) -> Design:
    slots = {
        "top": Cell(component.short_name, is_figure=False),
        "middle": Cell(emblem=emblem_of(prose.game, component)),
    }
    if isinstance(component, Unit | Record) and component.die_modifier:
        slots["left"] = Cell(signed(component.die_modifier), outline="die")
    return Design(slots, scheme, component.id.place)


def _built_in(prose: Prose, unit: Unit, scheme: Scheme) -> Design:
    fire = "" if unit.attack is None else f"{unit.attack}/{unit.range}"
    defense, move = ("" if value is None else str(value) for value in (unit.defense, unit.move))
    figures = {"bottom_left": Cell(fire), "bottom": Cell(defense, outline="shield"), "bottom_right": Cell(move)}
    design = _plain(prose, unit, scheme)
    return Design({**design.slots, **figures}, scheme, design.place, count=unit.strength)


def _own(palette: Palette, prose: Prose, unit: Unit, scheme: Scheme, slots: dict[str, Slot]) -> Design:
    values, cells, shows_squads = face_values(prose.game, unit), {}, False
    for name, slot in slots.items():
        cell = _styled(slot, stripe_color(palette, scheme))
        if slot.text:
            parsed = template(slot.text)
            shows_squads |= "strength" in parsed.keys
            text = Located(filled_in(prose.lookups, slot.text, values), unit.id.place)
            cell = cell._replace(text=text, is_figure=parsed.is_figure, stripe=cell.stripe if text else None)
        elif slot.art:
            cell = cell._replace(emblem=Emblem(slot.art))
        elif slot.show:
            cell = cell._replace(emblem=emblem_of(prose.game, unit, symbol_first=slot.show == SYMBOL))
        cells[name] = cell
    # One group of figures has the row to itself, and is set large.
    is_crowded = "bottom_left" in slots or "bottom_right" in slots
    sizes = (_LARGE_FIGURE_SIZES[2], *FIGURE_SIZES) if is_crowded else _LARGE_FIGURE_SIZES
    if "top" in slots and not is_crowded:
        sizes = sizes[1:]
    count = unit.strength if has_squads(unit) and not shows_squads else None
    return Design(cells, scheme, unit.id.place, sizes, count)


def _styled(slot: Slot, usual_stripe: str) -> Cell:
    outline: Outline | None = None
    if paint := slot.box or slot.ring:
        outline = "box" if slot.box else "ring"
    stripe = usual_stripe if slot.stripe is True else slot.stripe or None
    fill = paint if isinstance(paint, str) else None
    return Cell(size=slot.size, color=slot.color, outline=outline, fill=fill, stripe=stripe)


def _marker(palette: Palette, prose: Prose, marker: Marker, side: str | None) -> list[Design]:
    color = marker.color or (None if side else palette.marker)
    front = replace(_plain(prose, marker, palette.scheme(side, color)), count=marker.worth)
    if (back := marker.back) is None:
        return [front, front]
    flipped = marker.model_copy(update={"short": back.name or marker.short, "art": back.art or marker.art})
    scheme = palette.scheme(side, back.color or color)
    return [front, replace(_plain(prose, flipped, scheme), count=back.worth or front.count)]
