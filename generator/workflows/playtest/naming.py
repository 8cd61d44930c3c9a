"""A playtest's ids and figures, in the booklet's words."""

from generator.compose.text.blocks.lexicon import endings
from generator.compose.text.blocks.naming import team_name
from generator.compose.text.prose import Prose
from generator.play.core.victory import UNFINISHED
from generator.workflows.playtest.intervals import Estimate
from generator.workflows.playtest.results import BattleResult


def percent(share: float) -> str:
    """Only none is 0%, and only all is 100%."""
    if 0 < share <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def percent_range(estimate: Estimate) -> str:
    return f"{estimate.low * 100:.0f}% to {estimate.high * 100:.0f}%"


def mean(total: int, games: int) -> str:
    return "<0.1" if 0 < total / games < 0.05 else f"{total / games:.1f}"


def points(change: float) -> str:
    return f"{change * 100:+.1f}" if change else "0"


def points_range(estimate: Estimate) -> str:
    return f"{points(estimate.low)} to {points(estimate.high)}"


def team(result: BattleResult, side: str) -> str:
    return str(team_name(result.game, result.battle, side))


def rule_name(result: BattleResult, path: str) -> str:
    """Of a rule, or a score's event or result. One that only the old version has goes by its path."""
    game, (section, _, id_) = result.game, path.rpartition(".")
    if section == "rules" and id_ in game.rules:
        name = str(game.rules[id_].name)
        return f"{name} ({id_})" if sum(rule.name == name for rule in game.rules.values()) > 1 else name
    if section == "score.events" and game.score and id_ in game.score.events:
        return Prose(result.pack, []).one_line(game.score.events[id_].text).rstrip(".")
    if section == "score.results" and game.score and id_ in game.score.results:
        return f"the result {game.score.results[id_].name}"
    return path


def rule_names(result: BattleResult, paths: list[str]) -> str:
    return "; ".join(rule_name(result, path) for path in paths)


def outcome_name(result: BattleResult, winner: str | None, how: str) -> str:
    if how == UNFINISHED.how:
        return "Unfinished"
    ending = endings(Prose(result.pack, []), result.battle)[how]
    return f"{team(result, winner) if winner else 'Draw'}: {ending}"
