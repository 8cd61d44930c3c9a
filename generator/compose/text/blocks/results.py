"""A combat result's `do` -> what it does, in a sentence."""

from generator.compose.text.blocks.naming import amount, sentence
from generator.game.ruleset import stat_names
from generator.pack.model import Combat, Game
from generator.pack.model.combat import CombatResult, ResultStep


def result_sentence(game: Game, combat: Combat, result: CombatResult) -> str:
    """Nothing for one that is only prose, or that does nothing and is named so."""
    if not result.do:
        return "" if result.do is None or result.name.lower().startswith("no") else "Nothing happens."
    clauses = [_clause(game, combat, step) for step in result.do]
    return sentence(", then ".join(clauses))


def _clause(game: Game, combat: Combat, step: ResultStep) -> str:
    if step.eliminate:
        return f"all {step.role}s are eliminated"
    if step.retreat:
        return f"all {step.role}s retreat {amount(step.hexes, 'hex')}"
    if step.lose_step:
        return f"{'each' if step.each else 'one'} {step.role} loses a step"
    stats = {"attacker": combat.attack_stat, "defender": combat.defense_stat}
    own, (other,) = stats.pop(step.role), stats.items()
    names = stat_names(game)
    lost = f"the {other[0]}s lost" + ("" if own == other[1] else f" in {names[other[1]]}")
    return f"the {step.role}s lose at least as much {names[own]} as {lost}"
