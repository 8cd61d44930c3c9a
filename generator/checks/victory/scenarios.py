"""Scenarios: each side has a force and a way to win, and each victory can be the one that counts."""

from collections.abc import Iterator
from math import inf

from generator.base.findings import Finding, error, warning
from generator.checks.context import Context, in_each_battle
from generator.checks.names.references import sides_named
from generator.checks.victory.endings import winners
from generator.game.battle import listed_units, team_of
from generator.pack.model import Battle, Goal, Victory

# Only so many victories are tried as the one that hides a later one, to keep a long list quick.
_MOST_HIDERS = 20


def check_scenarios(context: Context) -> Iterator[Finding]:
    for check in (_endings, _forces, _hidden_victories):
        yield from check(context)


@in_each_battle
def _endings(context: Context, battle: Battle) -> Iterator[Finding]:
    for victory in battle.victory:
        if victory.survive and not victory.at_end and battle.turns is None:
            message = f"'{victory.survive}' has to survive to the last turn, and there is none"
            yield error("missing-key", victory.survive.place, message, "add 'turns:' to the scenario")
    yield from _classic_endings(context, battle)
    is_sure = not any(context.is_doubted(*battle.keys, "forces", side) for side in battle.forces)
    if is_sure and all(side in battle.forces for side in sides_named(battle) if side is not battle.first):
        place = context.pack.where(*battle.keys, "victory_points" if battle.victory_points else "victory")
        hint = "give it an award and a result" if battle.victory_points else "give it a victory condition"
        for side in sorted(battle.forces.keys() - winners(battle)):
            yield warning("cannot-win", place, f"'{side}' has no way to win '{battle.full_id}'", hint)


def _classic_endings(context: Context, battle: Battle) -> Iterator[Finding]:
    where = context.pack.where
    for index, victory in enumerate(battle.victory):
        place = where(*battle.keys, "victory", index)
        if victory.otherwise and index < len(battle.victory) - 1:
            yield error("bad-value", place, "'otherwise' is for when no other victory holds", "list it once, and last")
        elif victory.otherwise and battle.victory_points:
            message = "victory points never decide, since 'otherwise' holds whenever no other victory does"
            yield warning("hidden-victory", place, message, "keep one of the two")
        if victory.draw and any(part.enemy_is or part.control for part in victory.parts):
            yield error("bad-value", place, "this goal is a side's, and a draw has none", "give 'side' for 'draw'")
    for goal in battle.goals:
        condition = context.game.conditions.get(goal.enemy_is or "")
        if goal.enemy_is and condition and not condition.after_losing:
            message = f"'{condition.id}' comes and goes, so an enemy cannot be beaten by it"
            yield error("bad-value", goal.enemy_is.place, message, "name a condition with 'after_losing'")
        if goal.control and battle.turns is None:
            message = f"control of '{goal.control}' is read after the last turn, and there is none"
            yield error("missing-key", goal.control.place, message, "add 'turns:' to the scenario")


@in_each_battle
def _forces(context: Context, battle: Battle) -> Iterator[Finding]:
    keys = (*battle.keys, "forces")
    if len(battle.forces) < 2:
        message = f"'{battle.full_id}' has {'one force' if battle.forces else 'no forces'}"
        yield warning("empty-force", context.pack.where(*keys), message, "give each of two sides a force")
    for side, force in battle.forces.items():
        if not listed_units(force):
            place = context.pack.where(*keys, side, "units")
            yield warning("empty-force", place, f"'{side}' has no units in '{battle.full_id}'", "give it some")


@in_each_battle
def _hidden_victories(context: Context, battle: Battle) -> Iterator[Finding]:
    if not battle.is_graded:
        return
    for index, victory in enumerate(battle.victory):
        for number, earlier in enumerate(battle.victory[: min(index, _MOST_HIDERS)], 1):
            if _hides(battle, earlier, victory):
                message = f"this victory never counts, since number {number} in the list holds whenever it does"
                hint = "list the harder one first, and give the easier one 'at_end: true'"
                yield warning("hidden-victory", context.pack.where(*battle.keys, "victory", index), message, hint)
                break


def _hides(battle: Battle, earlier: Victory, later: Victory) -> bool:
    if team_of(battle, earlier.side or "") != team_of(battle, later.side or ""):
        return False
    if earlier.otherwise or later.otherwise:
        return False
    if earlier.is_read_at_end and not later.is_read_at_end:
        return False
    if (earlier.attack_left or 0) > (later.attack_left or 0):
        return False
    return all(any(_implies(part, needed) for part in later.parts) for needed in earlier.parts)


def _implies(part: Goal, other: Goal) -> bool:
    same_units = not other.who or (bool(part.who) and set(part.who) <= set(other.who))
    as_many_hexes = part.hexes is None or part.hexes >= (other.hexes or inf)
    return part.goal == other.goal and part.count >= other.count and same_units and as_many_hexes
