"""Which units a word stands for: an id, a tag, a kind, a side, or a system as `record.system`."""

from collections.abc import Collection, Iterable, Mapping

from generator.pack.model import Component, Fighter, Game, Record
from generator.pack.shadowed import ShadowedSide


def fighter(game: Game, id_: str) -> Fighter | None:
    return game.units.get(id_) or game.records.get(id_)


def fighters(game: Game) -> list[Fighter]:
    return [*game.units.values(), *game.records.values()]


def fighters_by_id(game: Game) -> dict[str, Fighter]:
    return {**game.records, **game.units}


def fielded(game: Game, numbers: Mapping[str, int]) -> list[tuple[Fighter, int]]:
    """The units of a force or company with their numbers, less any that is unknown or of which there are none."""
    return [(unit, number) for id_, number in numbers.items() if number and (unit := fighter(game, id_))]


def component(game: Game, id_: str) -> Component | None:
    return fighter(game, id_) or game.markers.get(id_)


def side_selector(unit: Fighter) -> str | None:
    return None if isinstance(unit.side, ShadowedSide) else unit.side


def selectors_of(unit: Fighter) -> set[str]:
    """Every word that stands for this unit."""
    systems = [f"{unit.id}.{system}" for system in unit.systems] if isinstance(unit, Record) else []
    return {unit.id, unit.kind or unit.id, side_selector(unit) or unit.id, *unit.tags, *systems}


def matches_any(unit: Fighter, selectors: Iterable[str]) -> bool:
    return not selectors_of(unit).isdisjoint(selectors)


def is_among(unit: Fighter, who: Collection[str]) -> bool:
    """A `who` that is left out means every unit."""
    return not who or matches_any(unit, who)


def ids_of(units: Mapping[str, Fighter], who: Collection[str]) -> list[str]:
    return sorted(id_ for id_, unit in units.items() if is_among(unit, who))
