"""What the keys of a classic game say of one unit, condition or battle. Checks, the mix and text all ask here."""

from collections.abc import Iterator

from generator.game.ruleset import figure_of
from generator.game.selectors import is_among
from generator.pack.model import Battle, Condition, Fighter, Game, TurnPhase
from generator.pack.model.combat import ResultStep


def attack_of(game: Game, unit: Fighter) -> int:
    return max(0, figure_of(unit, game.combat.attack_stat) or 0) if game.combat else 0


def defense_of(game: Game, unit: Fighter) -> int:
    return max(0, figure_of(unit, game.combat.defense_stat) or 0) if game.combat else 0


def has_zone(game: Game, unit: Fighter) -> bool:
    zones = game.play.zones_of_control if game.play else None
    return zones is not None and is_among(unit, zones.who)


def may_bombard(game: Game, unit: Fighter) -> bool:
    bombardment = game.play.bombardment if game.play else None
    return bombardment is not None and is_among(unit, bombardment.who) and (figure_of(unit, "range") or 0) > 1


def phases_for(game: Game, do: str, side: str, unit: Fighter) -> list[TurnPhase]:
    """Those of this sort in which a unit of that side's force acts."""
    phases = game.play.phases_of(side) if game.play else []
    return [phase for phase in phases if phase.do == do and is_among(unit, phase.who)]


def result_steps(game: Game, verb: str) -> Iterator[ResultStep]:
    """Wherever a result that stands in the table does this."""
    if combat := game.combat:
        for code in combat.codes:
            result = combat.result(code)
            yield from (step for step in (result and result.do) or () if step.verb == verb)


def card_holder(game: Game, condition: Condition) -> str | None:
    card = game.cards.get(condition.card or "")
    side = card.side.strip().lower() if card and card.side else None
    return side if side in game.sides else None


def side_affected(game: Game, condition: Condition) -> str | None:
    """None if any side's units can have it."""
    return condition.side or card_holder(game, condition)


def sides_affected(game: Game, battle: Battle, condition: Condition) -> list[str]:
    """Those of the battle whose units can come to have it."""
    if condition.card and card_holder(game, condition) not in battle.forces:
        return []
    sides = [side for side in sorted(battle.forces) if side_affected(game, condition) in (None, side)]
    return [side for side in sides if battle.forces[side].supply or not condition.out_of_supply]


def zones_whose_control_counts(battle: Battle) -> set[str]:
    """Those of a `control` goal, and those by which lost units return."""
    given = [force.replacements for force in battle.forces.values() if force.replacements]
    return {zone for one in given for zone in one.enters} | {goal.control for goal in battle.goals if goal.control}


def counts_control(battle: Battle) -> bool:
    """Whether it matters who was last in a hex."""
    return bool(zones_whose_control_counts(battle))
