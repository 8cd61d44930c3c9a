"""Results -> the sentence that a report leads with."""

from generator.base.phrases import listed, plural
from generator.play.bots.search import LARGE_GAIN
from generator.workflows.playtest.intervals import rate
from generator.workflows.playtest.naming import percent, percent_range, points_range, rule_name, team
from generator.workflows.playtest.omissions import biases
from generator.workflows.playtest.results import BattleResult, nearest_even
from generator.workflows.playtest.study import FULL_GAMES

# A team with this share of the games that someone won has no contest.
_ONE_SIDED = 0.75
# An interval wider than this cannot tell an even game from an uneven one.
_TOO_WIDE = 0.25
# Two searches of one game come out about this far apart, so a smaller lean is not worth an edit.
_SLIGHT = 0.05


def lead(result: BattleResult) -> str:
    if result.before is None:
        return balance(result)
    doubt = " But the old version could not be played in full, so doubt this." if biases(result) else ""
    if unsettled := _unsettled(result):
        doubt += f" Doubt this: {unsettled}."
    return _change(result) + doubt


def balance(result: BattleResult) -> str:
    tally = result.tally
    ranked = sorted(result.teams, key=tally.wins, reverse=True)
    decided = sum(map(tally.wins, ranked))
    if tally.unfinished * 4 > tally.games:
        advice = "Give it a last turn, or a victory that can be forced, before judging its balance."
        return f"It does not end: {percent(tally.unfinished / tally.games)} of games were unfinished. {advice}"
    if decided * 2 < tally.games:
        advice = "Allow more turns, or make a victory easier to reach."
        return f"It is seldom won: {percent(tally.draws / tally.games)} of games were drawn. {advice}"
    best, worst = team(result, ranked[0]), team(result, ranked[-1])
    share = rate(tally.wins(ranked[0]), decided)
    # The verdict is of the games that someone won, so its figure is too.
    figure = f"{percent(share.value)} of games went to {best} (likely {percent_range(share)})"
    if decided < tally.games:
        rest = {"drawn": tally.draws, "unfinished": tally.unfinished}
        others = listed(f"{percent(count / tally.games)} {word}" for word, count in rest.items() if count)
        figure = f"{figure.replace('of games', 'of the won games', 1)}, with {others}"
    if len(set(result.bots.values())) > 1:
        return f"With unequal bots, {figure}. Give every side the same bot to judge the balance."
    if share.high - share.low > _TOO_WIDE and share.low < 2 / 3:
        return f"Too few games to tell: {figure}. Play more, with --games."
    if doubt := _unsettled(result):
        return f"No verdict: {figure}, but {doubt}. Try another --seed."
    rough = " The search for plans was rough, with so few games." if tally.games < FULL_GAMES else ""
    if share.low <= 1 / len(ranked):
        return f"It is about even: {figure}. These games give no reason to change the balance.{rough}"
    if share.value >= _ONE_SIDED:
        return f"It is one-sided: {figure}. For a contest, strengthen {worst} or weaken {best}.{rough}"
    if share.value <= 1 / len(ranked) + _SLIGHT:
        return f"It leans one way, slightly: {figure}. That is near enough even to leave alone.{rough}"
    return f"It leans one way: {figure}. A little more for {worst} would bring it nearer even.{rough}"


def _unsettled(result: BattleResult) -> str | None:
    """Why the plans cannot be trusted, if they cannot."""
    side = max(result.best_replies, key=result.best_replies.__getitem__)
    if (gain := result.best_replies[side]) < LARGE_GAIN:
        return None
    return (
        f"the search had not settled, since the last new plan for {team(result, side)} gained {gain * 100:.0f} points"
    )


def _change(result: BattleResult) -> str:
    without = result.before and result.before.without
    cause = f"Playing without {rule_name(result, f'rules.{without}')}" if without else "The edit"
    clear = [side for side in result.teams if result.change(side).excludes(0)]
    side = max(clear or result.teams, key=lambda side: result.change(side).value)
    change, games = result.change(side), result.tally.games
    rates = f"from {percent(result.played.old.wins(side) / games)} to {percent(result.win_rate(side).value)}"
    figure = f"wins for {team(result, side)} went {rates} (likely {points_range(change)} points)"
    if clear:
        return f"{cause} {'helps' if change.value > 0 else 'hurts'} {team(result, side)}: {figure}."
    if not (result.played.gained or result.played.lost):
        return f"{cause} makes no clear change: in {plural(games, 'game')}, it never changed who won."
    return f"{cause} makes no clear change: {figure}. More games would narrow that."


def best_value(results: list[BattleResult]) -> str:
    """For one battle at each value of --vary."""
    best = nearest_even(results)
    assert best.varied is not None
    if len(results) > 1 and all(result.team_wins == best.team_wins for result in results):
        return f"No value of {best.varied.path} changed how often each side won. {balance(best)}"
    shares = listed(f"{team(best, side)} {percent(best.win_rate(side).value)}" for side in best.teams)
    sentence = f"{best.varied.path} = {best.varied.value} is nearest an even game: {shares}."
    if not _could_be_even(best):
        return f"{sentence} That is still uneven, so try other values, or another number."
    others = [result.varied.value for result in results if result.varied and _could_be_even(result)]
    others.remove(best.varied.value)
    return f"{sentence} These games cannot rule out {listed(others, 'or')}." if others else sentence


def _could_be_even(result: BattleResult) -> bool:
    wins = result.team_wins
    return any(wins) and not rate(max(wins), sum(wins)).excludes(1 / len(wins))
