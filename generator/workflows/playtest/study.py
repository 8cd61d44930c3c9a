"""A battle -> its strategy: the mix of plans that each side does best to play."""

import math
from collections.abc import Callable
from functools import partial

from generator.play.bots.lineup import Lineup
from generator.play.bots.search import Bout, Payoffs, Search
from generator.play.core.rulebook import Json
from generator.play.families import open_rulebook
from generator.workflows.playtest.matches import Bouts, Match
from generator.workflows.playtest.workers import BATCH, Workers, workers
from generator.workflows.processes import all_cores

# A playtest of so many games has the whole search. One of fewer than the least has none.
FULL_GAMES, _LEAST_GAMES = 1000, 50
_SEARCHED_FOR_EACH = 2.4
Progress = Callable[[int, int], object]


def search_budget(games: int) -> int:
    return int(min(games, FULL_GAMES) * _SEARCHED_FOR_EACH) if games >= _LEAST_GAMES else 0


def search_match(team: Workers, match: Match, games: int, tick: Callable[[int], object]) -> list[Json]:
    """A strategy for the new version, and then for any old one. `tick` is told of each few games that are played."""

    def play(is_old: bool, bouts: list[Bout]) -> list[Payoffs]:
        results: list[Payoffs] = []
        for batch in team.carry_out(Bouts(is_old, bouts[at : at + BATCH]) for at in range(0, len(bouts), BATCH)):
            results += batch
            tick(len(batch))
        return results

    searches = []
    for is_old, rulebook in enumerate(filter(None, (match.new, match.old))):
        lineup = Lineup(open_rulebook(rulebook), match.bots)
        searches.append(Search(lineup.questions(), partial(play, bool(is_old)), search_budget(games), str(match.seed)))
        searches[-1].run()
    if match.old:
        # A good plan that only one search came upon would otherwise pass for an effect of the edit.
        found = [search.strategy() for search in searches]
        for search, other in zip(searches, reversed(found), strict=True):
            search.adopt(other)
    return [search.strategy() for search in searches]


def study(
    rulebook: Json,
    games: int = FULL_GAMES,
    seed: int = 1,
    jobs: int | None = None,
    progress: Progress = lambda done, total: None,
    bots: dict[str, str] | None = None,
) -> Json:
    """The strategy that a playtest of so many games would play. A side that `bots` does not name is `strong`."""
    match = Match(rulebook, None, dict.fromkeys(rulebook["sides"], "strong") | (bots or {}), seed)
    done, total = 0, search_budget(games)

    def tick(played: int) -> None:
        nonlocal done
        done += played
        progress(min(done, total), total)

    with workers(min(jobs or all_cores(), math.ceil(total / BATCH))) as team:
        team.take_up(match)
        return search_match(team, match, games, tick)[0]
