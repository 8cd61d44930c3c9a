"""Converted units that will not play as their designer expects."""

from collections.abc import Iterator

from generator.base.findings import Finding, Located, warning
from generator.checks.names.ids import check_known
from generator.game.battle import listed_units
from generator.game.ruleset import has_squads
from generator.game.selectors import fighter
from generator.pack.model import Unit
from generator.pack.model.ratings import Ratings
from generator.pack.pack import Pack
from generator.systems.ratings.battles import is_converted, is_ogre_battle
from generator.systems.ratings.formulas import decimal


def check(pack: Pack) -> Iterator[Finding]:
    if ratings := pack.game.ratings:
        for unit in filter(is_converted, pack.game.units.values()):
            yield from _unit(pack, unit)
        yield from _battles(pack, ratings)


def _unit(pack: Pack, unit: Unit) -> Iterator[Finding]:
    def is_written(*keys: str) -> bool:
        node = pack.tree.at(("units", unit.id, *keys))
        return node is not None and node.value is not None

    for weapon in unit.armament:
        meant = is_written("weapons", weapon.id, "range") or (weapon.id == unit.main_weapon and is_written("range"))
        if weapon.range == 0 and weapon.meters is not None and not meant:
            place = pack.where("units", unit.id, "weapons", weapon.id, "meters")
            message = f"{decimal(weapon.meters)} m rounds to Range 0, so '{weapon.id}' cannot reach the next hex"
            yield warning("range-zero", place, message, "set 'range: 1', or 'range: 0' if that is meant")
    if unit.speed and unit.move and not unit.move.per_turn and not is_written("move"):
        message = f"speed {decimal(unit.speed)} rounds to Move 0, so '{unit.id}' cannot move"
        hint = "set 'move: (1)', or 'move: 0' if that is meant"
        yield warning("move-zero", pack.where("units", unit.id, "speed"), message, hint)
    if unit.unit_class is None:
        message = f"'{unit.id}' has no class, so players cannot tell how terrain affects it"
        yield warning("no-class", unit.id.place, message, "add 'unit_class:' with one of ratings.classes")


def _battles(pack: Pack, ratings: Ratings) -> Iterator[Finding]:
    game = pack.game
    for id_ in ratings.battles:
        yield from check_known(pack, id_, game.scenarios, "scenario", "scenarios")
    # A mention that a variant inherits is told once.
    mentions = {
        (id_.place.source, id_.place.offset): (battle, id_)
        for battle in reversed(game.battles)
        if is_ogre_battle(game, ratings, battle)
        for force in battle.forces.values()
        for id_ in listed_units(force)
        if isinstance(id_, Located) and (unit := fighter(game, id_)) and has_squads(unit) and is_converted(unit)
    }
    for battle, id_ in mentions.values():
        message = f"'{id_}' is 2300 AD infantry, which stays out of an Ogre battle"
        hint = f"field Ogre's own infantry, or put '{battle.scenario_id}: 2300' under ratings.battles"
        yield warning("infantry-in-ogre", id_.place, message, hint)
