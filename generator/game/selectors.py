"""Which units a word stands for: an id, a tag, a kind, a side, or a system as `record.system`."""

from collections.abc import Iterable, Mapping

from generator.pack.model import Component, Fighter, Game, Record
from generator.pack.shadowed import ShadowedSide


def fighter(game: Game, id_: str) -> Fighter | None:
    return game.units.get(id_) or game.records.get(id_)


def fighters(game: Game) -> list[Fighter]:
    return [*game.units.values(), *game.records.values()]


def fielded(game: Game, numbers: Mapping[str, int]) -> list[tuple[Fighter, int]]:
    """The units of a force or company with their numbers, less any that is unknown or of which there are none."""
    return [(unit, number) for id_, number in numbers.items() if number and (unit := fighter(game, id_))]


def component(game: Game, id_: str) -> Component | None:
    return fighter(game, id_) or game.markers.get(id_)


def side_selector(unit: Fighter) -> str | None:
    return None if isinstance(unit.side, ShadowedSide) else unit.side


def matches(unit: Fighter, selector: str) -> bool:
    owner, _, system = selector.partition(".")
    if system:
        return unit.id == owner and isinstance(unit, Record) and system in unit.systems
    return selector in (unit.id, unit.kind, side_selector(unit)) or selector in unit.tags


def selectors_of(unit: Fighter) -> set[str]:
    """Every word that `matches` this unit."""
    systems = [f"{unit.id}.{system}" for system in unit.systems] if isinstance(unit, Record) else []
    return {unit.id, unit.kind or unit.id, side_selector(unit) or unit.id, *unit.tags, *systems}


def matches_any(unit: Fighter, selectors: Iterable[str]) -> bool:
    return any(matches(unit, selector) for selector in selectors)


def ids_of(units: Mapping[str, Fighter], selectors: Iterable[str]) -> list[str]:
    """Of those that any of the selectors match, or of all if there are none."""
    return sorted(id_ for id_, unit in units.items() if not selectors or matches_any(unit, selectors))
