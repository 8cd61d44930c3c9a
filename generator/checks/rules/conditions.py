"""Conditions: each can come about, for some unit, and then does something."""

from collections.abc import Iterator

from generator.base.findings import Finding, error
from generator.checks.context import Context
from generator.checks.rules.classic import idle
from generator.game.battle import most_fielded
from generator.game.play_rules import card_holder, sides_affected
from generator.game.ruleset import figure_of, stat_names
from generator.game.selectors import fielded, is_among
from generator.pack.model import Battle, Condition, Game
from generator.pack.model.conditions import CHANGES


def check_conditions(context: Context) -> Iterator[Finding]:
    game = context.game
    if game.conditions and game.play is None and not context.has_lost("play"):
        place = context.pack.where("conditions", key=True)
        yield error("missing-key", place, "'conditions' are for a game with 'play'", "add 'play', with its 'phases'")
        return
    lasting: dict[str, Condition] = {}
    for condition in game.conditions.values():
        if context.is_doubted("conditions", condition.id):
            continue
        if faults := list(_card(context, condition, lasting)):
            yield from faults
        elif context.knows_every_scenario:
            yield from _in_scenarios(context, condition)


def _card(context: Context, condition: Condition, lasting: dict[str, Condition]) -> Iterator[Finding]:
    if not condition.card or not (card := context.game.cards.get(condition.card)):
        return
    if card.each or card.side is None or "{{" in card.side:
        message = f"nobody can play '{card.id}', since it is not one card of one side"
        yield error("missing-key", condition.card.place, message, "give that card a plain 'side', and no 'each'")
    elif (other := lasting.setdefault(card.id, condition)).lasts != condition.lasts:
        message = f"the card '{card.id}' lasts '{condition.lasts}' here, and '{other.lasts}' in '{other.id}'"
        yield error("bad-value", condition.card.place, message, "give both the same 'lasts'")


def _in_scenarios(context: Context, condition: Condition) -> Iterator[Finding]:
    game, what = context.game, f"the condition '{condition.id}'"
    if condition.card and card_holder(game, condition) is None:
        return  # Its card has an error.
    if any(goal.enemy_is == condition.id for battle in game.battles for goal in battle.goals):
        return  # The check of that goal says why it cannot be met.
    if not condition.changes(*CHANGES):
        yield idle(condition.id.place, what, "it changes nothing, and no victory names it", "add a 'shift' or the like")
        return
    obstacles = [why_never(game, battle, condition, list(battle.forces)) for battle in game.battles]
    if all(obstacles) and context.pack.is_own(condition):
        place = context.pack.where("conditions", condition.id, condition.cause)
        yield idle(place, what, f"in '{game.battles[0].full_id}' {obstacles[0]}", "change that")


def why_never(game: Game, battle: Battle, condition: Condition, sides: list[str]) -> str | None:
    """Why no unit of these sides can come to have it in this battle, if none can."""
    affected = [side for side in sides_affected(game, battle, condition) if side in sides]
    if not affected:
        return "no force that it is for has 'supply'" if condition.out_of_supply else "it is for another side"
    if condition.turns and battle.turns and min(span.low for span in condition.turns) > battle.turns:
        return f"play ends after turn {battle.turns}"
    armies = {side: fielded(game, most_fielded(game, battle.forces[side])) for side in affected}
    if not any(is_among(unit, condition.who) for army in armies.values() for unit, _ in army):
        return "no unit that it is for takes part"
    for stat, total in condition.after_losing.items():
        if stat not in stat_names(game):
            continue  # That has an error.
        most = max(sum((figure_of(unit, stat) or 0) * n for unit, n in army) for army in armies.values())
        is_refitted = any(battle.forces[side].replacements for side in affected)
        recovers = is_refitted or (game.play and game.play.has_phase("rally"))
        if most < total and not (most and recovers):
            return f"there is only {most:,} '{stat}' to lose"
    return None
