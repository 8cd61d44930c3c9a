"""A pack and a scenario, or a saved game -> a game that the caller plays."""

import json
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any, Self

from generator.base import limits
from generator.base.findings import BagkitError
from generator.game.rulebook.compiler import compile_rulebook
from generator.kit import load
from generator.pack.load import PackName
from generator.pack.pack import Pack
from generator.play.core.decisions import Refused
from generator.play.core.rulebook import Json
from generator.play.session import Preparation, Session, read_save
from generator.workflows.playtest.choices import check_number, check_playable, choose_battles, named_bots
from generator.workflows.playtest.stored_plans import stored_strategy
from generator.workflows.playtest.study import study


class Play(Session):
    """A game in play. docs/reference/play.md is the manual."""

    Error = BagkitError

    def again(self, seed: int) -> Self:
        check_number("seed", seed, 0, limits.SEED)
        return super().again(seed)


def play(
    pack: Pack | PackName = None,
    *,
    scenario: str | None = None,
    seed: int = 1,
    bots: Mapping[str, str] | None = None,
    resume: Mapping[str, Any] | None = None,
    search: bool = True,
) -> Play:
    """Starts a game of a scenario, by default the first, or takes up one that was saved. `bots` is by side.

    Without a `search`, strong bots and advice keep to their usual plans.
    """
    saved = None if resume is None else _read(resume)
    if saved and (scenario or bots):
        raise BagkitError("a saved game has its own scenario and bots; give 'resume' alone")
    if saved:
        scenario, seed, bots = saved["scenario"], saved["seed"], saved["bots"]
    check_number("seed", seed, 0, limits.SEED)
    loaded = pack if isinstance(pack, Pack) else load(pack)
    check_playable(loaded)
    battle = choose_battles(loaded.game, scenario, None)[0]
    rulebook, named = compile_rulebook(loaded.game, battle), named_bots([battle], bots or {})
    prepared = Preparation(rulebook, study=partial(_strategy, loaded, rulebook, named) if search else None)
    return Play(prepared, seed, named, saved)


def _strategy(pack: Pack, rulebook: Json, bots: Mapping[str, str]) -> Json:
    """Against strong play, whoever the enemy really is."""
    bold = tuple(side for side, bot in sorted(bots.items()) if bot == "bold")
    stored = None if bold else stored_strategy(pack, rulebook)
    return stored or _studied(json.dumps(rulebook), bold)


@lru_cache(maxsize=32)
def _studied(rulebook: str, bold: tuple[str, ...]) -> Json:
    return study(json.loads(rulebook), bots=dict.fromkeys(bold, "bold"))


def _read(saved: object) -> dict[str, Any]:
    try:
        return read_save(saved)
    except Refused as reason:
        raise BagkitError(str(reason)) from None
