"""A pack and the options of `bagkit balance` -> a Balancing."""

from collections.abc import Callable, Sequence
from functools import partial

from generator.base import limits
from generator.base.findings import KeyPath
from generator.base.settings import SettingError
from generator.kit import load
from generator.pack.load import PackName
from generator.pack.model import Battle
from generator.pack.pack import Pack
from generator.workflows.balance.dials import Dial, named_dials, usual_dials
from generator.workflows.balance.edits import Editor
from generator.workflows.balance.finder import Finder
from generator.workflows.balance.readings import Bench
from generator.workflows.balance.report import Balancing, Outcome
from generator.workflows.playtest.choices import check_number, check_playable, choose_battles, choose_bots
from generator.workflows.playtest.study import FULL_GAMES
from generator.workflows.playtest.varying import number_keys
from generator.workflows.playtest.workers import workers
from generator.workflows.processes import all_cores

# Fewer could not tell an even game from an uneven one.
_LEAST_GAMES = 100


def balance(
    pack: PackName = None,
    *,
    scenario: str | None = None,
    change: Sequence[str] = (),
    games: int = FULL_GAMES,
    seed: int = 1,
    jobs: int | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Balancing:
    """`progress` counts a hundred for each battle, and skips what a battle did not need."""
    jobs = min(all_cores(), limits.JOBS) if jobs is None else jobs
    check_number("games", games, _LEAST_GAMES, limits.GAMES)
    check_number("seed", seed, 0, limits.SEED)
    check_number("jobs", jobs, 1, limits.JOBS)
    loaded = load(pack)
    check_playable(loaded)
    battles = choose_battles(loaded.game, scenario, None)
    named = [number_keys(loaded.tree, path.replace(" ", "").lower()) for path in change]
    for keys in named:
        if not any(_bears_on(keys, battle) for battle in battles):
            raise SettingError(f"{'.'.join(map(str, keys))} is in another scenario or variant; name it with --scenario")
    battles = [battle for battle in battles if not named or any(_bears_on(keys, battle) for keys in named)]
    outcomes: list[Outcome] = []

    def tell(share: float) -> None:
        progress(int(100 * (len(outcomes) + share)), 100 * len(battles))

    with workers(jobs) as team:
        for battle in battles:
            editor, bench = Editor(loaded, battle), Bench(team, games, seed, tell)
            finder = Finder(editor, bench, partial(_dials, loaded, battle, named))
            finder.run()
            outcomes.append(Outcome(editor, finder, choose_bots([battle], {}), seed, bench.played))
    tell(0)
    return Balancing(seed, outcomes)


def _bears_on(keys: KeyPath, battle: Battle) -> bool:
    if keys[0] != "scenarios":
        return True
    if keys[2:3] == ("variants",):
        return keys[:4] == battle.keys
    return keys[1] == battle.scenario_id


def _dials(pack: Pack, battle: Battle, named: list[KeyPath], favorite: str, underdog: str) -> list[Dial]:
    usual = usual_dials(pack.game, battle, favorite, underdog)
    if not named:
        return usual
    dials = []
    for keys in dict.fromkeys(keys for keys in named if _bears_on(keys, battle)):
        # A scenario's number is changed in the variant that is being balanced.
        own = (*battle.keys, *keys[2:]) if keys[0] == "scenarios" and keys[2] != "variants" else keys
        node = pack.tree.at(own)
        now = int(str(node.value)) if node and node.value else 0
        dials += [dial for dial in usual if dial.keys == own] or named_dials(own, now)
    return dials
