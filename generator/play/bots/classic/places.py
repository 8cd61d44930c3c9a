"""The places that a side fights for in this turn, and what it is worth to stand in each."""

from math import tanh

from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.values import Prize
from generator.play.classic.state import ClassicState
from generator.play.core.victory import ending, points_of

# About what it is worth to hold the enemy up at a crossing.
_OUTPOST = 2.5


def prizes_now(state: ClassicState, known: Briefing, style: PlayStyle) -> list[Prize]:
    """A place that its plan gives up counts again at the end. An outpost counts until the enemy has got past it."""
    prizes = known.values.prizes
    if style.concedes and state.turn < known.book.last_turn - 1:
        prizes = [prize for prize in prizes if prize.id != style.concedes]
    for hex_ in style.outposts if state.turn < known.book.last_turn - 1 else ():
        costs = known.usual.mobility.costs_to[known.crossings[hex_]]
        if all(costs[enemy] > costs[hex_] for enemy in known.ground.listed[state.blocked_for(known.team)]):
            prizes = [*prizes, Prize(known.book.board.names[hex_], "hold", 1 << hex_, _OUTPOST, is_wanted=True)]
    if style.looks_ahead and prizes and known.values.is_by_points and state.turn >= known.book.last_turn - 1:
        return _by_what_decides(state, known, prizes)
    return prizes


def _by_what_decides(state: ClassicState, known: Briefing, prizes: list[Prize]) -> list[Prize]:
    """Near the end, a place counts for more if it would turn the game than if it would only widen the margin."""
    points = points_of(state)
    rival = max((own for team, own in enumerate(points) if team != known.team), default=0)
    lead = points[known.team] - rival or (0.5 if is_ahead(state, known.team) else -0.5)
    # By about so many points the lead may yet move in other ways.
    doubt = 2.4 + 3 * (known.book.last_turn - state.turn)

    def slope(low: float, swing: float) -> float:
        return (tanh((low + swing) / doubt) - tanh(low / doubt)) / swing

    slopes = []
    for prize in prizes:
        swing = prize.worth / known.values.point
        is_ours, is_theirs = prize.hexes & state.occupied[known.team], prize.hexes & state.blocked_for(known.team)
        slopes.append(slope(lead - swing * (1 if is_ours else 0 if is_theirs else 0.5), swing))
    # A unit's worth stays as it is, so places are scaled against what a kill would do.
    unit = max(slope(lead - 1, 2), max(slopes) / 2, 1e-9)
    return [one._replace(worth=one.worth * max(0.25, its / unit)) for one, its in zip(prizes, slopes, strict=True)]


def is_ahead(state: ClassicState, team: int) -> bool:
    """Whether it would win if play ended now."""
    end = ending(state, is_over=True)
    return end is not None and end.winner is not None and state.book.teams[end.winner] == team


def goal_of(state: ClassicState, prize: Prize, team: int) -> tuple[int, bool]:
    """The hexes that matter now, and whether the team has the prize or has only to keep the enemy from it."""
    if prize.kind == "control":
        own = state.controlled_by(team)
        if not prize.is_wanted:
            lost = prize.hexes & state.controlled_by(None) & ~own
            return (lost, False) if lost.bit_count() >= prize.number else (prize.hexes & ~lost, True)
        return (prize.hexes, True) if (own & prize.hexes).bit_count() >= prize.number else (prize.hexes & ~own, False)
    if prize.kind == "hold" and (taken := prize.hexes & state.blocked_for(team)):
        return taken, False
    return prize.hexes, not prize.is_wanted or bool(prize.kind == "hold" and prize.hexes & state.occupied[team])


def bounties(state: ClassicState, known: Briefing, style: PlayStyle) -> dict[int, float]:
    """What it is worth now to be in each hex of a prize. Before the last turn, it could yet change hands."""
    return bounties_of(prizes_now(state, known, style), state, known, style)


def bounties_of(prizes: list[Prize], state: ClassicState, known: Briefing, style: PlayStyle) -> dict[int, float]:
    found: dict[int, float] = {}
    share = style.tenacity + (1 - style.tenacity) / (1 + known.book.last_turn - state.turn)
    for prize in prizes:
        size = prize.hexes.bit_count()
        if prize.kind == "control" or (prize.kind == "hold" and size == 1):
            worth, hexes = share * prize.worth / prize.number, prize.hexes
        elif prize.kind == "hold":
            inside = prize.hexes & sum(state.occupied)
            worth, hexes = share * prize.worth / max(prize.number, inside.bit_count()), inside or prize.hexes
            hexes = prize.hexes if prize.number > 1 else hexes
        elif prize.is_wanted:
            worth, hexes = prize.worth / prize.number, prize.hexes if prize.kind == "reach" else 0
        else:
            worth, hexes = share * prize.worth / size**2, prize.hexes if size <= 3 else 0
        for hex_ in known.ground.listed[hexes]:
            found[hex_] = found.get(hex_, 0) + worth
    return found
