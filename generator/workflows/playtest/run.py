"""A pack and the options of `bagkit playtest` -> a Playtest."""

import math
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import accumulate
from pathlib import Path

from generator.base import limits
from generator.base.phrases import listed
from generator.game.rulebook.compiler import CompiledBattle
from generator.kit import load
from generator.pack.load import PackName
from generator.pack.pack import Pack
from generator.press.output.disk import writing
from generator.press.output.guard import marked
from generator.workflows.changes.old_version import Old
from generator.workflows.playtest.choices import check_number, check_playable, choose_battles, choose_bots
from generator.workflows.playtest.matches import Games, Match, Played, Seating
from generator.workflows.playtest.page.file import check_destination, write_page
from generator.workflows.playtest.page.sample import sample_size
from generator.workflows.playtest.report import Playtest
from generator.workflows.playtest.results import BattleResult
from generator.workflows.playtest.stored_plans import check_saving, save_strategies
from generator.workflows.playtest.study import search_budget, search_match
from generator.workflows.playtest.trials import Trial, plan_trials
from generator.workflows.playtest.workers import BATCH, workers
from generator.workflows.processes import all_cores

_EARLIER_LOG = marked("a playtest's log", '{"game": ', '"event": "start"')


def playtest(
    pack: Pack | PackName = None,
    *,
    scenario: str | None = None,
    variant: str | None = None,
    games: int = 1000,
    seed: int = 1,
    jobs: int | None = None,
    bots: Mapping[str, str] | None = None,
    against: Old | None = None,
    without: str | None = None,
    vary: str | None = None,
    log: str | os.PathLike[str] | None = None,
    report: str | os.PathLike[str] | None = None,
    save_plans: bool = False,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Playtest:
    """Has bots play each battle `games` times. The options are those of the command; `bots` is by side."""
    jobs = min(all_cores(), limits.JOBS) if jobs is None else jobs
    check_number("games", games, 1, limits.GAMES)
    check_number("seed", seed, 0, limits.SEED)
    check_number("jobs", jobs, 1, limits.JOBS)
    if report is not None:
        check_destination(report, log)
    loaded = pack if isinstance(pack, Pack) else load(pack)
    check_playable(loaded)
    battles = choose_battles(loaded.game, scenario, variant)
    chosen = choose_bots(battles, bots or {})
    if save_plans:
        is_comparison = (against, without, vary) != (None, None, None)
        check_saving(loaded, chosen, has_a_search=search_budget(games) > 0, is_comparison=is_comparison)
    trials, notes = plan_trials(loaded, battles, against, without, vary)
    variants = [f"{one.id}/{id_}" for one in battles for id_ in getattr(one, "variants", ())]
    if variants:
        notes.append(f"Variants are played only when named, as in --scenario {listed(variants, 'or')}.")
    each = [games + search_budget(games) * (2 if trial.before else 1) for trial in trials]
    total = sum(each) + (0 if report is None else sample_size(games) * len({one.battle.full_id for one in trials}))
    results: list[BattleResult] = []
    done = 0

    def tick(played: int, most: int = total) -> None:
        nonlocal done
        done = min(done + played, most)
        progress(done, total)

    tick(0)
    with _log_writer(log) as write, workers(min(jobs, math.ceil(games / BATCH))) as team:
        for trial, end in zip(trials, accumulate(each), strict=True):
            compiled, played = CompiledBattle(trial.pack.game, trial.battle), Played()
            match = _match(trial, compiled, chosen, seed, None if log is None else games * len(results))
            team.take_up(match)
            strategies = search_match(team, match, games, partial(tick, most=end - games))
            # A search that settles early leaves some of its games unplayed.
            done = end - games
            orders = (Games(range(first, min(first + BATCH, games)), strategies) for first in range(0, games, BATCH))
            for batch, lines in team.carry_out(orders):
                played.merge(batch)
                write(lines)
                tick(batch.new.games)
            seating = Seating(match.new, match.bots, strategies[0])
            results.append(
                BattleResult(trial.pack, compiled, match.bots, seed, played, seating, trial.before, trial.varied)
            )
    found = Playtest(loaded, seed, results, notes)
    if save_plans:
        save_strategies(loaded, {result.battle.full_id: result.strategy for result in results})
    if report is not None:
        write_page(found, report, partial(tick, 1))
    return found


def _match(
    trial: Trial, compiled: CompiledBattle, bots: Mapping[str, str], seed: int, first_in_log: int | None
) -> Match:
    return Match(
        new=compiled.book.data,
        old=trial.before.compiled.book.data if trial.before else None,
        bots={str(side): bots[side] for side in trial.battle.forces},
        seed=seed,
        first_in_log=first_in_log,
        value=trial.varied.value if trial.varied else None,
    )


@contextmanager
def _log_writer(log: str | os.PathLike[str] | None) -> Iterator[Callable[[str], object]]:
    if log is None:
        yield lambda _: None
        return
    with writing(Path(log), over=_EARLIER_LOG) as file:
        yield file.write
