"""Units that have `counters` but are in no force -> the sides that might field them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.game.battle import most_fielded
from generator.game.readings import made_by_rules
from generator.game.selectors import fielded, fighters
from generator.pack.model import Battle, Component, Fighter, Force, Game
from generator.pack.pack import Pack


class Pool(NamedTuple):
    """Counters that players choose from by a rule in prose. `sides` are those most likely to be meant."""

    unit: Fighter
    sides: frozenset[str]

    @property
    def side(self) -> str | None:
        return min(self.sides) if len(self.sides) == 1 else None

    def is_wanted_in(self, battle: Battle) -> bool:
        if self.unit.side:
            return any(_is_named(self.unit, _orders(force)) for force in battle.forces.values())
        return not self.sides.isdisjoint(battle.forces)


def is_counted_by_hand(pack: Pack, component: Component) -> bool:
    """Whether a pack that is no library asked for these counters."""
    if component.counters is None:
        return False
    return pack.where(*component.id.place.keys, "counters").source.root not in pack.libraries


def pools_in(pack: Pack) -> Iterator[Pool]:
    """A unit with no side goes to those whose orders name it; or else to those that field others like it."""
    game = pack.game
    forces = [(str(side), force) for battle in game.battles for side, force in battle.forces.items()]
    listed = {id_ for _, force in forces for id_ in most_fielded(game, force)}
    listed |= made_by_rules(game) | {id_ for id_, _ in pack.extra_counters}
    orders = {(side, _orders(force)) for side, force in forces if force.text}
    likely = _fielding_sideless(game, forces) or {side for side, _ in forces}
    for unit in fighters(game):
        if unit.counters and unit.id not in listed and is_counted_by_hand(pack, unit):
            named = {side for side, text in orders if _is_named(unit, text)}
            yield Pool(unit, frozenset([unit.side] if unit.side else named or likely))


def _fielding_sideless(game: Game, forces: Iterable[tuple[str, Force]]) -> set[str]:
    return {side for side, force in forces for unit, _ in fielded(game, most_fielded(game, force)) if not unit.side}


def _orders(force: Force) -> str:
    return (force.text or "").casefold()


def _is_named(unit: Fighter, orders: str) -> bool:
    return any(name.casefold() in orders for name in (unit.name, f"{unit.id}.name"))
