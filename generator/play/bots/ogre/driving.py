"""A big unit with somewhere to get to -> its next move or ram.

It weighs the ground that it gains against the fire that it ends in, so it skirts a defense and takes it piecemeal.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from operator import add, itemgetter, mul
from typing import NamedTuple

from generator.play.bots.ogre import fitted
from generator.play.bots.ogre.collisions import boxes_lost, hexes_after, rams_on
from generator.play.bots.ogre.errands import BY_FIRE, cost_to
from generator.play.bots.ogre.fitted import DRIVING, urgency
from generator.play.bots.ogre.intent import Intent
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.outlook import Foe
from generator.play.bots.ogre.ranges import own_key
from generator.play.core.board import members
from generator.play.core.moving import Move
from generator.play.ogre import ramming
from generator.play.ogre.ramming import Ram
from generator.play.ogre.state import OgreState

# In a crowd it weighs only the nearest.
_MOST_FOES = 24
# How far past a foe's reach it is on the fringe of that.
_FRINGE = 2
# Each of these makes a term of about 1: Attack that bears on it, and the worth of a shot or a ram.
_ATTACK, _WORTH = 10, 3
# What a hex of the way is worth besides, once it has only just the turns to get there.
_HASTE = 30
# And against guns that cannot move, which no waiting will draw out.
_STORMING = 15
_Terms = tuple[float, ...]
# For each of some foes, a figure for each of some hexes.
_Rows = list[Sequence[float]]


class _Option(NamedTuple):
    """A hex to end in, or a ram, with the value of each row of `DRIVING`."""

    choice: int | Ram
    terms: _Terms


class Drive:
    def __init__(self, state: OgreState, known: Knowledge, intent: Intent, piece: int) -> None:
        self._state = state
        self._known = known
        self._intent = intent
        self._piece = piece
        self._errand = intent.outlook.errands[piece]
        self._ticks = state.ticks_left(piece)
        move, here = state.move_of(piece), state.hex[piece]
        self.foes = intent.outlook.foes_near(here, move + _FRINGE, known.ranges[state.type[piece]], _MOST_FOES)
        range_ = known.values.longest[state.type[piece], state.left[piece]] if self._errand.kind in BY_FIRE else 0
        self._turns = (cost_to(state, piece, self._errand.hexes) / state.book.board.point - range_) / max(1, move)

    def next_action(self) -> Move | Ram | None:
        """None if it does best to stay."""
        weights = self._weights()
        if not (options := self._options(weights)):
            return None
        scores = fitted.score_each(weights, [option.terms for option in options])
        best = options[scores.index(max(scores))].choice
        if best == self._state.hex[self._piece]:
            return None
        return best if isinstance(best, Ram) else Move(self._piece, best)

    def _circumstances(self) -> _Terms:
        """The columns of `DRIVING`."""
        state, piece, foes = self._state, self._piece, self._intent.outlook.foes
        against = max(1, sum([foe.attack for foe in foes]))
        armed = min(1, self._known.values.firepower[state.type[piece], state.left[piece]] / _ATTACK)
        idle = min(2, (state.turn - state.last_shot) / 4)
        sturdy = min(1, 3 * state.boxes[piece] / against / max(1, self._turns))
        reach = state.move_of(piece) + 2
        outreached = sum([foe.attack for foe in foes if foe.reach > reach]) / against
        slowed = state.move_of(piece) < state.type[piece].moves[-1]
        escorted = len(self._intent.outlook.errands) > 1
        return 1, armed, urgency(self._turns), idle, sturdy, slowed, escorted, outreached

    def _share_of_fixed_guns(self) -> float:
        foes = self._intent.outlook.foes
        fixed = sum([foe.attack for foe in foes if not foe.key.type.moves[-1]])
        return fixed / max(1, sum([foe.attack for foe in foes]))

    def _weights(self) -> list[float]:
        state, own, circumstances = self._state, self._known.values.weights, self._circumstances()
        weights = dict(zip(DRIVING, fitted.weights_in(DRIVING, circumstances), strict=True))
        # No plan can make it pay to dawdle under guns that it cannot answer.
        pressed = min(weights["onward"], DRIVING["onward"][-1] * circumstances[-1])
        weights["onward"] = max(weights["onward"] * own.big_advance, own.big_urge, pressed)
        weights["onward"] += _STORMING * self._share_of_fixed_guns()
        for row in ("exposure", "brunt", "afoot"):
            weights[row] *= own.big_risk
        weights["boxes"] *= own.price_of_rams
        is_late = state.book.turns is not None and ceil(self._turns) >= state.book.turns - state.turn
        weights["onward"] += _HASTE * is_late + self._intent.restlessness
        if raid := self._intent.raid:
            changes = fitted.weights_in(fitted.LEADING, raid.circumstances)
            return list(map(add, weights.values(), changes))
        return list(weights.values())

    def _options(self, weights: list[float]) -> list[_Option]:
        state, piece = self._state, self._piece
        terms, room = self._terms_by_hex(passable := self._hexes_past_foes()), ~state.full_for(piece)
        ends = members(state.reachable(piece, self._ticks).hexes & room)
        options = [_Option(hex_, terms[hex_]) for hex_ in ends]
        for ram, hexes, own in self._rams():
            if onward := [terms[hex_] for hex_ in members(hexes & room & passable)]:
                *best, _standing = max(onward, key=lambda there: sum(map(mul, weights, there)))
                options.append(_Option(ram, (*best, False, *own)))
        return options

    def _hexes_past_foes(self) -> int:
        """Those that it could reach with none in its way, since a ram may open the way to any of them."""
        state, piece, mobility = self._state, self._piece, self._state.type[self._piece].mobility
        if state.hex[piece] < 0:
            return mobility.reachable_by(state.entry[piece], self._ticks, 0).hexes
        return mobility.reachable(state.hex[piece], self._ticks, 0).hexes

    def _terms_by_hex(self, hexes: int) -> dict[int, _Terms]:
        """`swatting` is its fire on infantry, and its `prey` are the foes that it could ram in the next turn.

        Of its `exposure`, the `brunt` is the first few guns, and `afoot` is the infantry's.
        """
        state, piece, ground = self._state, self._piece, self._known.ground
        type_, key = state.type[piece], own_key(state, self._known.values, piece)
        listed, pick = ground.pickers[hexes]
        none = (0,) * len(listed)
        # Each of these has the vehicles' rows, and then the infantry's.
        shots: tuple[_Rows, _Rows] = [none], [none]
        exposures: tuple[_Rows, _Rows] = [none], [none]
        fringes, prey = [none], [none]
        gaps: _Rows = [none]
        for foe in self.foes:
            distances, is_afoot = pick(foe.distances), foe.key.type.has_squads
            by_distance = itemgetter(*distances)
            if any(fire := by_distance(ground.tables.of[key, foe.key].fire)):
                shots[is_afoot].append(fire)
            if foe.attack and foe.key.disabled < 2:
                threat = ground.threats[foe.key.type.mobility, foe.hex, foe.move, foe.reach, foe.attack]
                exposures[is_afoot].append(pick(threat))
                fringes.append(by_distance(ground.steps[foe.reach + _FRINGE, foe.attack]))
                prey.append(by_distance(ground.steps[type_.moves[state.boxes[piece]], foe.attack]))
                gaps.append(distances)
        onward = ground.pulls[type_.mobility, self._intent.march.next_stop(piece), 1]
        standing = -1 if state.spent[piece] else state.hex[piece]
        sums: list[Sequence[Sequence[float]]] = [shots[1], *exposures, fringes, prey, gaps]
        terms: dict[int, _Terms] = {}
        for hex_, fires, swatting, driven, afoot, fringe, near, gap in zip(
            listed, zip(*shots[0], strict=True), *map(_totals, sums), strict=True
        ):
            best, exposure = max(fires), driven + afoot
            terms[hex_] = (
                onward[hex_],
                best / _WORTH,
                min(sum(fires) - best, 2 * best) / _WORTH,
                min(swatting / _WORTH, 2),
                exposure / _ATTACK,
                min(exposure / _ATTACK, 1),
                afoot / _ATTACK,
                (fringe - exposure) / _ATTACK,
                near / _ATTACK,
                gap / len(gaps),
                hex_ == standing,
            )
        return terms

    def _rams(self) -> Iterator[tuple[Ram, int, _Terms]]:
        """Each that it can make, with where it could end and its own terms."""
        state, piece = self._state, self._piece
        move, here, moves = self._ticks // state.book.board.point, state.hex[piece], state.type[piece].moves
        near: dict[int, Foe] = {foe.piece: foe for foe in self.foes if here < 0 or foe.distances[here] <= move}
        for worth, ram in rams_on(state, self._known.appraiser, piece, list(near.values()), 1):
            if ram.why_never(state) or not (way_in := ramming.approach(state, piece, ram.target)):
                continue
            victim, boxes = near[ram.target].key, boxes_lost(state, ram)
            is_harmed = not victim.type.has_squads or ramming.crushes_infantry(state, piece, ram.target)
            silenced = near[ram.target].attack / victim.squads * (is_harmed and not victim.type.is_big)
            slowed = moves[state.boxes[piece]] - moves[max(0, state.boxes[piece] - boxes)]
            hexes = hexes_after(state, ram, way_in)
            left, distances = move - way_in.cost // state.book.board.point, near[ram.target].distances
            others = (foe for foe in near.values() if foe.piece != ram.target and not foe.key.type.has_squads)
            has_another = any(distances[foe.hex] <= left for foe in others)
            kinds = victim.disabled > 0, victim.type.has_squads, has_another
            yield ram, hexes, (worth / _WORTH, silenced / _WORTH, boxes / 2, slowed, *kinds)


def _totals(rows: Sequence[Sequence[float]]) -> Iterator[float]:
    return map(sum, zip(*rows, strict=True))
