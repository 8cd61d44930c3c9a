"""What was asked for -> the battles and bots that it means, or why it cannot be had."""

from collections.abc import Mapping

from generator.base.findings import BagkitError, suggest
from generator.base.settings import SettingError
from generator.game.battle import in_booklet_order, most_fielded
from generator.game.combat import require_combat
from generator.game.playable import why_unplayable
from generator.kit import require_sound
from generator.pack.model import Battle, Game
from generator.pack.pack import Pack
from generator.play.bots.match import BOTS

DEFAULT_BOT = "strong"


def check_playable(pack: Pack) -> None:
    require_sound(pack)
    if reason := why_unplayable(pack.game, fielded_ids(pack.game)):
        still = "'bagkit odds' gives its exact chances" if pack.game.combat else "'bagkit check' still checks it"
        raise BagkitError(f"bagkit cannot play this game: {reason}. {still}")
    if not pack.game.scenarios:
        raise BagkitError("this pack has no scenario to play; add one under 'scenarios'")
    require_combat(pack.game)


def fielded_ids(game: Game) -> set[str]:
    return {id_ for battle in game.battles for force in battle.forces.values() for id_ in most_fielded(game, force)}


def check_number(name: str, number: object, least: int, most: int) -> None:
    if not isinstance(number, int) or isinstance(number, bool) or not least <= number <= most:
        raise SettingError(f"{name} cannot be {number!r}; give a whole number from {least:,} to {most:,}")


def choose_battles(game: Game, scenario: str | None, variant: str | None) -> list[Battle]:
    """With no scenario, all of them in the booklet's order, or all that have the variant."""
    scenarios = in_booklet_order(game)
    if scenario is not None:
        if variant is None and "/" in scenario:
            scenario, _, variant = scenario.partition("/")
        if _slug(scenario) not in game.scenarios:
            raise SettingError(f"no scenario is called '{scenario}'; {suggest(scenario, game.scenarios)}")
        scenarios = [game.scenarios[_slug(scenario)]]
    if variant is None:
        return list(scenarios)
    if battles := [one.variants[_slug(variant)] for one in scenarios if _slug(variant) in one.variants]:
        return battles
    known = sorted({id_ for one in scenarios for id_ in one.variants})
    hint = suggest(variant, known) if known else "there are none, so leave it out"
    if scenario:
        raise SettingError(f"{scenario} has no variant called '{variant}'; {hint}")
    raise SettingError(f"no variant is called '{variant}'; {hint}")


def _slug(name: str) -> str:
    return name.strip().lower().replace("_", "-")


def choose_bots(battles: list[Battle], asked: Mapping[str, str]) -> dict[str, str]:
    """For every side in any of the battles."""
    return {str(side): DEFAULT_BOT for battle in battles for side in battle.forces} | named_bots(battles, asked)


def named_bots(battles: list[Battle], asked: Mapping[str, str]) -> dict[str, str]:
    sides, bots = sorted({side for battle in battles for side in battle.forces}), {}
    for written_side, written_bot in asked.items():
        side, bot = written_side.strip().lower(), written_bot.strip().lower()
        if side not in sides:
            where = battles[0].full_id if len(battles) == 1 else "these scenarios"
            raise SettingError(f"no side in {where} is called '{side}'; {suggest(side, sides)}")
        if bot not in BOTS:
            raise SettingError(f"no bot is called '{bot}'; {suggest(bot, BOTS)}")
        bots[side] = bot
    return bots
