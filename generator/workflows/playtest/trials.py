"""The battles, and --against, --without or --vary -> each thing that is to be played."""

from dataclasses import replace
from typing import NamedTuple

from generator.base.findings import BagkitError, suggest
from generator.base.phrases import listed
from generator.base.settings import SettingError
from generator.game.possibilities import applies_in
from generator.game.rulebook.compiler import CompiledBattle
from generator.pack.model import Battle
from generator.pack.pack import Pack
from generator.workflows.changes.old_version import Old
from generator.workflows.playtest.old_game import edit_sentences, old_game
from generator.workflows.playtest.results import Before, Varied
from generator.workflows.playtest.varying import varied_packs


class Trial(NamedTuple):
    pack: Pack
    battle: Battle
    before: Before | None = None
    varied: Varied | None = None


def plan_trials(
    pack: Pack, battles: list[Battle], against: Old | None, without: str | None, vary: str | None
) -> tuple[list[Trial], list[str]]:
    """Also gives a sentence for whatever was asked and cannot be done."""
    options = {"--against": against, "--without": without, "--vary": vary}
    if len(given := [name for name, value in options.items() if value is not None]) > 1:
        raise SettingError(f"{listed(given)} each ask a question of their own; give one at a time")
    if against is not None:
        return _against(pack, battles, against)
    if without is not None:
        return _without(pack, battles, without)
    if vary is not None:
        versions, notes = varied_packs(pack, vary)
        ids = [battle.full_id for battle in battles]
        return [Trial(one, one.game.battle(id_), None, at) for id_ in ids for at, one in versions.items()], notes
    return [Trial(pack, battle) for battle in battles], []


def _against(pack: Pack, battles: list[Battle], against: Old) -> tuple[list[Trial], list[str]]:
    game, source, values = old_game(against, pack)
    old_battles = {battle.full_id: battle for battle in game.battles}
    trials, unmatched = [], []
    for battle in battles:
        old = old_battles.get(battle.full_id)
        if old and old.forces.keys() == battle.forces.keys():
            before = Before(CompiledBattle(game, old), source, edit=edit_sentences(values, pack, battle))
            trials.append(Trial(pack, battle, before))
        else:
            trials.append(Trial(pack, battle))
            unmatched.append(f"has other sides in {battle.full_id}" if old else f"has no {battle.full_id}")
    if len(unmatched) == len(battles):
        hint = "a scenario is compared with the one that has the same id and sides"
        raise BagkitError(f"the old version, {source}, {listed(unmatched)}; {hint}")
    return trials, [f"Not compared: the old version {why}." for why in unmatched]


def _without(pack: Pack, battles: list[Battle], name: str) -> tuple[list[Trial], list[str]]:
    game, id_ = pack.game, name.strip().lower().removeprefix("rules.").replace("-", "_")
    if (rule := game.rules.get(id_)) is None:
        hint = suggest(id_, game.rules) if game.rules else "this pack has no special rules"
        raise SettingError(f"no rule is called '{name}'; {hint}")
    if not rule.effects and rule.restates:
        raise SettingError(f"'{id_}' only restates what the units' own figures say; change those, with --vary")
    if not rule.effects:
        raise SettingError(f"'{id_}' has no effects, so it is never played; give it 'effects' to see what it is worth")
    elsewhere = [battle.full_id for battle in battles if not applies_in(rule, battle)]
    if len(elsewhere) == len(battles):
        raise SettingError(f"'{id_}' is only in {listed(rule.only_in)}; name that with --scenario")
    # It stays in the game, in no scenario, since other rules may use its figures.
    rules = game.rules | {rule.id: rule.model_copy(update={"only_in": ("",)})}
    lacking = replace(pack, game=game.model_copy(update={"rules": rules}))
    trials = [
        Trial(lacking, battle, Before(CompiledBattle(game, battle), pack.id, id_))
        for battle in battles
        if battle.full_id not in elsewhere
    ]
    return trials, [f"Not played, since {rule.name} is no part of it: {listed(elsewhere)}."] if elsewhere else []
