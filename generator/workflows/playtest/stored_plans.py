"""A pack's `plans.json`: a strategy for each rulebook, so that nobody waits for a study before playing."""

import json
from collections.abc import Mapping

from generator.base.settings import SettingError
from generator.game.rulebook.compiler import CompiledBattle
from generator.pack.pack import Pack
from generator.play.core.rulebook import Json
from generator.play.families import digest_of
from generator.press.output.disk import replace_file
from generator.press.output.guard import marked, require_writable

STORED_PLANS = "plans.json"
_EARLIER_PLANS = marked("a file of plans", '": {"mixes": [[{"plan": ')


def stored_strategy(pack: Pack, rulebook: Json) -> Json | None:
    """From the pack's file of plans, if that has one for just this rulebook."""
    try:
        strategy: Json = json.loads((pack.root / STORED_PLANS).read_bytes())[digest_of(rulebook)]
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return strategy


def check_saving(pack: Pack, bots: Mapping[str, str], *, has_a_search: bool, is_comparison: bool) -> None:
    """Only plans that strong bots found for the pack as it stands are worth keeping."""
    if is_comparison or set(bots.values()) != {"strong"}:
        raise SettingError("--save-plans is for a plain playtest; leave out --bot, --against, --without and --vary")
    if not has_a_search:
        raise SettingError("so few games have no search, so there are no plans to save; leave out --games")
    require_writable(pack.root / STORED_PLANS, _EARLIER_PLANS)


def save_strategies(pack: Pack, found: Mapping[str, Json]) -> None:
    """`found` is by the full id of a battle. Other battles keep their plans, unless they have changed since."""
    lines = []
    for battle in pack.game.battles:
        rulebook = CompiledBattle(pack.game, battle).book.data
        if strategy := found.get(battle.full_id) or stored_strategy(pack, rulebook):
            lines.append(f'"{digest_of(rulebook)}": {json.dumps(strategy)}')
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    replace_file(pack.root / STORED_PLANS, text.encode(), over=_EARLIER_PLANS)
