"""Results -> all that the players would follow and the bots did not."""

from generator.base.phrases import listed
from generator.pack.model import Game, Terrain
from generator.workflows.playtest.naming import rule_name, rule_names
from generator.workflows.playtest.results import BattleResult


def omissions(result: BattleResult) -> list[str]:
    sentences = []
    if result.not_played:
        names = [f"{rule_name(result, path)} ({path})" for path in result.not_played]
        sentences.append(f"Not played, for lack of effects or conditions that can be run: {listed(names, most=None)}.")
    if not _has_rams(result.game) and any(id_ in result.game.records for id_ in result.book.types):
        sentences.append("Not played: plain rams, since the combat table has no figures for ramming.")
    if prose := _prose(result):
        sentences.append(f"Bots cannot read prose, so anything said only here was ignored: {'; '.join(prose)}.")
    return sentences + biases(result)


def _has_rams(game: Game) -> bool:
    return bool(game.combat and game.combat.ramming)


def _prose(result: BattleResult) -> list[str]:
    game, battle = result.game, result.battle
    board = game.maps[battle.map]
    found = [f"the scenario's {key}" for key in ("setup", "notes") if getattr(battle, key)]
    if sides := [game.sides[side].name for side, force in battle.forces.items() if force.text]:
        found.append(f"the orders for {listed(sides, most=None)}")
    terrains = [game.terrain[id_] for id_ in sorted({*board.hexes, *board.hexsides, *board.routes})]
    if names := [terrain.name for terrain in terrains if _has_only_words(terrain)]:
        found.append(f"the terrain {listed(names, most=None)}, played as clear")
    return found


def _has_only_words(terrain: Terrain) -> bool:
    return bool(terrain.text) and not (terrain.barrier or terrain.cost or terrain.defense)


def biases(result: BattleResult) -> list[str]:
    """What was left out of the old version, which would otherwise pass for an effect of the edit."""
    before = result.before
    if before is None or before.without:
        return []
    sentences = []
    if only_old := [path for path in before.compiled.book.not_played if path not in result.not_played]:
        bias = "That biases the comparison, since the change counts their absence too."
        names = rule_names(result, only_old)
        sentences.append(f"Not played in the old version, where they have no effects: {names}. {bias}")
    if _has_rams(result.game) and not _has_rams(before.compiled.game):
        sentences.append("The old version has no figures for ramming, so it had no plain rams: a biased comparison.")
    return sentences
