"""Results -> all that the players would follow and the bots did not."""

from generator.base.findings import Located
from generator.base.phrases import listed
from generator.game.possibilities import applies_in
from generator.game.terrain import idle_cover
from generator.pack.model import Game, Terrain
from generator.pack.pack import Pack
from generator.workflows.playtest.naming import mean, rule_name, rule_names
from generator.workflows.playtest.results import BattleResult
from generator.workflows.playtest.tally import Tally


def omissions(result: BattleResult) -> list[str]:
    game, sentences = result.game, []
    if units := _left_out(game, result.tally):
        sentences.append(f"With no room to set up, these took no part in an average game: {units}.")
    if result.not_played:
        names = [f"{rule_name(result, path)} ({path})" for path in result.not_played]
        sentences.append(f"Not played, for lack of effects or conditions that can be run: {listed(names, most=None)}.")
    if not _has_rams(result.game) and any(id_ in result.game.records for id_ in result.book.types):
        sentences.append("Not played: plain rams, since the combat table has no figures for ramming.")
    if names := [terrain.name for terrain in idle_cover(game, [game.maps[result.battle.map]])]:
        sentences.append(f"Not played: the Defense of {listed(names, most=None)}, since it is in no hex.")
    if paths := _reworded(result):
        sentences.append(f"Played by inherited effects, whatever their new text says: {rule_names(result, paths)}.")
    if prose := _prose(result):
        sentences.append(f"Bots cannot read prose, so anything said only here was ignored: {'; '.join(prose)}.")
    return sentences + biases(result)


def _has_rams(game: Game) -> bool:
    return bool(game.combat and game.combat.ramming)


def _left_out(game: Game, tally: Tally) -> str:
    units = []
    for (side, id_), count in sorted(tally.left_out.items()):
        unit = game.records.get(id_) or game.units[id_]
        units.append(f"{mean(count, tally.games).removesuffix('.0')} × {unit.name} of {game.sides[side].name}")
    return ", ".join(units)


def _prose(result: BattleResult) -> list[str]:
    game, battle = result.game, result.battle
    board = game.maps[battle.map]
    found = ["the scenario's setup"] if battle.setup else []
    if game.scenarios[battle.scenario_id].notes:
        found.append("the scenario's notes")
    if battle.variant_id:
        found += [f"the variant's {key}" for key in ("text", "notes") if getattr(battle, key)]
    if sides := [game.sides[side].name for side, force in battle.forces.items() if force.text]:
        found.append(f"the orders for {listed(sides, most=None)}")
    terrains = [game.terrain[id_] for id_ in sorted(board.terrain_ids)]
    if names := [name for terrain in terrains if (name := _terrain_with_prose(result.pack, terrain))]:
        found.append(f"the text of the terrain {listed(names, most=None)}")
    return found


def _terrain_with_prose(pack: Pack, terrain: Terrain) -> str | None:
    """Its name, unless it has no text, or a library's, which only describes its figures."""
    if not terrain.text:
        return None
    if not (terrain.barrier or terrain.cost or terrain.defense or terrain.shift):
        return f"{terrain.name} (played as clear)"
    return None if terrain.text.place.source.root in pack.libraries else str(terrain.name)


def _reworded(result: BattleResult) -> list[str]:
    """The rules whose text comes from a later pack than their effects do."""
    generations = {root: index for index, root in enumerate(result.pack.files)}

    def generation(text: Located) -> int:
        return generations.get(text.place.source.root, 0)

    played = (rule for rule in result.game.rules.values() if rule.effects and applies_in(rule, result.battle))
    return [f"rules.{rule.id}" for rule in played if generation(rule.text) > generation(rule.effects[0].when)]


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
    if units := _left_out(before.compiled.game, result.played.old):
        sentences.append(f"In the old version, these had no room to set up in an average game: {units}.")
    if _has_rams(result.game) and not _has_rams(before.compiled.game):
        sentences.append("The old version has no figures for ramming, so it had no plain rams: a biased comparison.")
    return sentences
