"""A pack whose units give statistics -> the same pack with their figures filled in."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from generator.base.findings import Finding, error, suggest
from generator.checks.names.ids import check_known
from generator.game.ruleset import has_squads, strength_of
from generator.game.selectors import fighter
from generator.pack.model import Unit, Weapon
from generator.pack.model.ratings import Ratings
from generator.pack.nodes import Wording
from generator.pack.pack import Pack
from generator.systems.ratings import formulas
from generator.systems.ratings.battles import force_costs


def derive(pack: Pack) -> Pack:
    """As in loading, a unit with an error is left out, so that the rest can still be checked."""
    ratings = pack.game.ratings
    units, lost = dict(pack.game.units), set(pack.lost)
    findings = [*pack.findings, *(_class_faults(pack, ratings) if ratings else _no_ratings(pack))]
    for unit in pack.game.units.values():
        if not unit.has_statistics:
            continue
        faults = list(_unit_faults(pack, ratings, unit)) if ratings else []
        findings += faults
        if ratings and not faults:
            units[unit.id] = _with_corners(pack, _with_figures(pack, ratings, unit))
        else:
            del units[unit.id]
            lost.add(("units", unit.id))
    game = pack.game.model_copy(update={"units": units})
    derived = dict(pack.derived)
    if ratings:
        derived["ratings"] = {"costs": force_costs(game, ratings), "defense_steps": formulas.defense_steps(ratings)}
    return replace(pack, game=game, derived=derived, findings=tuple(findings), lost=frozenset(lost))


def _no_ratings(pack: Pack) -> Iterator[Finding]:
    for unit in pack.game.units.values():
        if unit.has_statistics and not pack.is_lost("ratings"):
            message = f"'{unit.id}' gives statistics to convert, but the pack has no 'ratings' section"
            hint = "add 'extends: ogre-2300' to pack.yaml, or give attack, range, defense and move instead"
            yield error("no-ratings", unit.id.place, message, hint)


def _class_faults(pack: Pack, ratings: Ratings) -> Iterator[Finding]:
    game = pack.game
    units = {*game.units, *game.records}
    for unit_class in ratings.classes.values():
        for id_ in (unit_class.terrain, unit_class.cost):
            yield from check_known(pack, id_, units, "unit", "units", "records")
        if (model := fighter(game, unit_class.cost)) and model.points is None:
            message = f"'{model.id}' has no 'points' to lend to this class"
            yield error("missing-key", unit_class.cost.place, message, "give it 'points', or name another unit")


def _unit_faults(pack: Pack, ratings: Ratings, unit: Unit) -> Iterator[Finding]:
    for statistic, figure in (("armor", "defense"), ("speed", "move")):
        if getattr(unit, statistic) is None and getattr(unit, figure) is None:
            message = f"'{unit.id}' has no '{statistic}'"
            yield error("missing-key", unit.id.place, message, f"add '{statistic}:', or set '{figure}:' yourself")
    if unit.main_weapon and unit.main_weapon not in unit.weapons:
        message = f"'{unit.id}' has no weapon called '{unit.main_weapon}'"
        yield error("unknown-id", unit.main_weapon.place, message, suggest(unit.main_weapon, unit.weapons))
    yield from check_known(pack, unit.unit_class, ratings.classes, "class")


def rate_damage(ratings: Ratings, weapon: Weapon) -> formulas.Rated[int] | None:
    if weapon.ep is not None:
        return formulas.rate_explosive(ratings, weapon.ep, weapon.tamped)
    return None if weapon.dp is None else formulas.rate_attack(ratings, weapon.dp)


def _rated_weapon(ratings: Ratings, weapon: Weapon) -> Weapon:
    figures = {}
    if weapon.attack is None and (damage := rate_damage(ratings, weapon)):
        figures["attack"] = damage.value
    if weapon.range is None and weapon.meters is not None:
        figures["range"] = formulas.rate_range(ratings, weapon.meters).value
    return weapon.model_copy(update=figures)


def _with_figures(pack: Pack, ratings: Ratings, unit: Unit) -> Unit:
    unit = unit.model_copy(update={"weapons": {id_: _rated_weapon(ratings, w) for id_, w in unit.weapons.items()}})
    figures: dict[str, Any] = {}
    if unit.armor is not None:
        figures["defense"] = formulas.rate_defense(ratings, unit.kind, unit.armor).value
    if unit.speed is not None:
        figures["move"] = formulas.rate_move(ratings, unit.kind, unit.speed).value
    if unit.weapons:
        main = unit.armament[0]
        figures |= {"attack": main.attack, "range": main.range}
    if unit.unit_class:
        unit_class = ratings.classes[unit.unit_class]
        if (model := fighter(pack.game, unit_class.cost)) and model.points is not None:
            figures["points"] = model.points * strength_of(unit)
        if model := fighter(pack.game, unit_class.terrain):
            figures["counts_as"] = model.name
    unit = _filled(unit, figures)
    if not unit.weapons:
        return unit
    # The unit's own Attack and Range are those of its main weapon, so an override reaches the tables too.
    shown = main.model_copy(update={"attack": unit.attack, "range": unit.range})
    return unit.model_copy(update={"weapons": unit.weapons | {main.id: shown}, "main_weapon": main.id})


def _with_corners(pack: Pack, unit: Unit) -> Unit:
    has_missiles = any(weapon.missiles for weapon in unit.weapons.values())
    guns = sum(weapon.count for weapon in unit.weapons.values() if not weapon.missiles)
    guns_on_the_counter = 1 if unit.weapons and not unit.armament[0].missiles else 0
    marks: dict[str, Any] = {"numbered": has_missiles or not has_squads(unit)}
    if has_missiles:
        marks["lower_left"] = Wording("m", pack.where("units", unit.id, "weapons"))
    if guns > guns_on_the_counter:
        marks["lower_right"] = Wording("s", pack.where("units", unit.id, "weapons"))
    return _filled(unit, marks)


def _filled(unit: Unit, figures: dict[str, Any]) -> Unit:
    """Whatever the roster wrote stays."""
    return unit.model_copy(update={key: value for key, value in figures.items() if key not in unit.model_fields_set})
