"""A small unit on either side of a raid -> a score for each hex that it could go to.

Units move one at a time, but each allows for the rest. It joins the fire that its friends can bring to bear, closes
the gaps that they leave, and fears a foe less if that has another target already. `fitted.py` weighs each term.
"""

from itertools import repeat
from math import log
from operator import add, mul

from generator.play.bots.ogre import fitted
from generator.play.bots.ogre.exchanges import HELP, Company, Exchanges, Terms
from generator.play.bots.ogre.fitted import FAR
from generator.play.bots.ogre.intent import Intent
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.outlook import Foe, attack_of
from generator.play.bots.ogre.raids import Raid
from generator.play.bots.ogre.ranges import own_key
from generator.play.core.board import bits, members
from generator.play.ogre.state import MOVE, OgreState

_MOST_FOES = 6
# What a plan adds to a weight, for each factor of e in its haste.
_URGING = 5


class Skirmish:
    def __init__(self, state: OgreState, known: Knowledge, intent: Intent, raid: Raid) -> None:
        self._state = state
        self._known = known
        self._intent = intent
        self._raid = raid
        self._table = fitted.RAIDING if raid.is_ours else fitted.DEFENDING
        self._is_first_move = state.phase == MOVE
        force = state.forces[state.mover]
        # Of those that have yet to move: how far off each could fire, and the hexes that they may leave.
        waiting = [piece for piece in force if state.ticks_left(piece) > 0 and not state.spent[piece]]
        self._reaches = {piece: intent.reach(piece) for piece in waiting}
        self._unsettled = bits(state.hex[piece] for piece in waiting if state.hex[piece] >= 0)
        self._farthest = max(map(intent.reach, force))

    def best_hex(self, piece: int, hexes: int, move: int) -> int:
        known, here = self._known, self._state.hex[piece]
        listed, pick = known.ground.pickers[hexes]
        scores = self._scores(piece, hexes, move)
        if known.leash and self._intent.guarded:
            tether = known.ground.tethers[self._intent.guarded, known.leash, known.values.weights.leash]
            scores = list(map(add, scores, pick(tether)))
        best = listed[scores.index(max(scores))]
        self._reaches.pop(piece, None)
        self._unsettled &= ~bits(hex_ for hex_ in (here, best) if hex_ >= 0)
        return best

    def _scores(self, piece: int, hexes: int, move: int) -> list[float]:
        state, known = self._state, self._known
        listed, pick = known.ground.pickers[hexes]
        # A passenger looks out from its carrier's hex.
        here, own = state.hex[state.carrier[piece] or piece], own_key(state, known.values, piece)
        near = self._intent.outlook.foes_near(here, move, self._intent.reach(piece), _MOST_FOES)
        foes = {foe: self._company(piece, foe) for foe in near if foe.piece != self._raid.building}
        attack = attack_of(state, piece)
        exchanges = Exchanges(known.ground, own, attack, pick, is_first_move=self._is_first_move)
        dangers, standing = exchanges.dangers(foes), [hex_ == here for hex_ in listed]
        terms: Terms = {
            **exchanges.shots(foes),
            **dangers,
            **self._places(piece, hexes),
            **self._obstruction(piece, listed),
        }
        gaps = map(min, zip(repeat(2 * FAR), *(pick(foe.distances) for foe in foes)))
        terms["gap"] = map(mul, gaps, repeat(1 / FAR))
        terms["standing"], terms["holding"] = standing, map(mul, standing, dangers["danger"])
        terms["far_danger"] = map(mul, terms["leader_gap"], dangers["danger"])
        help_ = min(1, max([company.able for company in foes.values()], default=0) / HELP)
        options = list(zip(*[terms[row] for row in self._table], strict=False))
        return fitted.score_each(self._weights(piece, help_), options)

    def _weights(self, piece: int, help_: float) -> list[float]:
        state, known, raid, plan = self._state, self._known, self._raid, self._known.values.weights
        type_ = state.type[piece]
        if raid.is_ours:
            role = piece not in self._intent.outlook.errands, type_.has_squads
        else:
            role = "instead_of_moving" in type_.routines, type_.has_squads
        is_fast = type_.moves[-1] + type_.second_move > state.type[raid.leader].moves[-1]
        circumstances = *raid.circumstances, help_, is_fast, known.ranges[type_] > 2, *role, not self._is_first_move
        weights = dict(zip(self._table, fitted.weights_in(self._table, circumstances), strict=True))
        for row in ("shot", "big_shot"):
            weights[row] *= plan.guard_fire
        for row in ("danger", "big_danger", "lone_danger"):
            weights[row] *= plan.risk_guarding
        # These two may have either sign, so a plan adds to them.
        if raid.is_ours:
            weights["onward"] += _URGING * log(plan.big_advance) + self._intent.restlessness
        else:
            weights["leader_gap"] -= _URGING * log(plan.closing_on_guard)
        return list(weights.values())

    def _company(self, piece: int, foe: Foe) -> Company:
        state, known, team = self._state, self._known, self._known.values.team
        able, placed, is_busy = 0, 0, False
        for hex_ in members(state.book.board.within(foe.hex, max(foe.reach, self._farthest)) & state.occupied[team]):
            gap = foe.distances[hex_]
            for friend in state.at[hex_]:
                if friend == piece or state.team[friend] != team:
                    continue
                is_placed = friend not in self._reaches
                if gap <= self._reaches.get(friend, known.ranges[state.type[friend]]) and not state.disabled[friend]:
                    attack = attack_of(state, friend)
                    able, placed = able + attack, placed + attack * is_placed
                is_busy |= is_placed and gap <= foe.reach
        return Company(able, placed, is_busy, self._raid.menace(foe.piece))

    def _places(self, piece: int, hexes: int) -> Terms:
        """Where each hex lies beside the goal, the raiders' leader and its own friends."""
        state, known, raid, board = self._state, self._known, self._raid, self._state.book.board
        type_, reach, leader = state.type[piece], self._intent.reach(piece), state.hex[raid.leader]
        listed, pick = known.ground.pickers[hexes]
        to_goal, lead = pick(raid.distances), raid.distances[leader] if leader >= 0 else board.diameter
        to_leader = pick(board.distances[leader] if leader >= 0 and piece != raid.leader else known.ground.nothing)
        range_, leaders_move = known.ranges[type_], state.move_of(raid.leader)
        friends = state.occupied[known.values.team] & ~self._unsettled
        if raid.is_ours:
            stop = self._intent.march.next_stop(piece) if piece in self._intent.outlook.errands else raid.goal
            onward = pick(known.ground.pulls[type_.mobility, stop, 1 / FAR])
            at_goal = raid.striking_range(piece)
            poised, by_leader = reach - range_ + at_goal, reach
        else:
            onward = [-far / FAR for far in to_goal]
            at_goal, poised, by_leader = bool(raid.building), reach - 1, reach + leaders_move
        around, open_ = [board.within(hex_, 1) for hex_ in listed], type_.mobility.open & ~friends
        return {
            "onward": onward,
            "at_goal": [far <= at_goal for far in to_goal],
            "poised": [far <= poised for far in to_goal],
            "behind": [(far - lead) / FAR if far > lead else 0 for far in to_goal],
            "ahead": [((lead - far) / FAR) ** 2 / 2 if far < lead else 0 for far in to_goal],
            "leader_gap": [far / FAR for far in to_leader],
            "by_leader": [far <= by_leader for far in to_leader],
            "beside_it": [far == 1 for far in to_leader],
            "at_range": [far == range_ for far in to_leader],
            "underfoot": [far <= leaders_move + 1 for far in to_leader],
            "next_gap": [far / FAR for far in pick(board.distances[raid.next_hex])],
            "shoulders": [(ring & friends).bit_count() / 2 for ring in around],
            "open_sides": [(ring & open_).bit_count() / 6 for ring in around],
            "apart": [far / FAR for far in pick(board.distances[self._intent.middle])],
        }

    def _obstruction(self, piece: int, hexes: list[int]) -> Terms:
        """By standing in each hex: the ground that it would keep the leader from gaining, and the goal itself."""
        state, raid, headway = self._state, self._raid, self._known.ground.headway
        type_, start = state.type[raid.leader], state.hex[raid.leader]
        if start < 0 or (type_.is_big and state.book.ramming) or not state.type[piece].blocks:
            return {"blocking": repeat(0), "barring": repeat(0)}
        ticks = state.move_of(raid.leader) * state.book.board.point
        free = type_.mobility.reachable(start, ticks, 0).hexes
        blocked = state.blocked_for(state.team[raid.leader]) & free & ~self._unsettled
        way = type_.mobility, start, ticks, raid.goal, raid.striking_range(raid.leader)
        gain, chance = unhindered = headway[way, blocked]
        hindered = [headway[way, blocked | 1 << hex_] if free >> hex_ & 1 else unhindered for hex_ in hexes]
        return {"blocking": [gain - own for own, _ in hindered], "barring": [chance - own for _, own in hindered]}
