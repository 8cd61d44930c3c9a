"""A side's intent -> the hex to which each of its pieces had best go."""

from functools import cached_property
from operator import add, itemgetter
from random import Random

from generator.play.bots.ogre.ground import Picker, Stance
from generator.play.bots.ogre.guarding import Guard
from generator.play.bots.ogre.intent import Intent
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.loot import has_loot_to_save, place_of_work
from generator.play.bots.ogre.outlook import FAR_OFF, Foe
from generator.play.bots.ogre.ranges import own_key
from generator.play.bots.ogre.scoring import is_fodder
from generator.play.bots.ogre.skirmish import Skirmish
from generator.play.core.board import OFF_MAP, bits
from generator.play.ogre.rulebook import OgreType
from generator.play.ogre.state import OgreState

# A small unit does not shift for less than this. One that must stand to fire asks for more.
_INERTIA, _INERTIA_OF_A_GUN = 0.015, 0.1
_MOST_WEIGHED, _MOST_WEIGHED_BY_BIG = 6, 14
# In hexes from a big unit: how far its escort may stray, and where a foe is upon it.
_ESCORTING, _UPON = 1, 4
_NOWHERE = float("-inf")


class Steering:
    def __init__(self, state: OgreState, known: Knowledge, intent: Intent, whim: Random) -> None:
        self._state = state
        self._known = known
        self._intent = intent
        self._whim = whim
        self._values = known.values
        self._weights = known.values.weights
        self._guard_pulls: dict[tuple[Foe, OgreType, int], list[float]] = {}
        # A small place that a friend must reach is left free for it.
        self._kept_clear = 0
        for errand in set(intent.outlook.errands.values()):
            if errand.kind == "reach" and errand.hexes.bit_count() <= 2 * errand.number:
                self._kept_clear |= errand.hexes

    def best_hex(self, piece: int, hexes: int, move: int, stance: Stance) -> int:
        """OFF_MAP if there is no room anywhere."""
        if not hexes:
            return OFF_MAP
        state, known, outlook = self._state, self._known, self._intent.outlook
        type_, here, has_errand = state.type[piece], state.hex[piece], piece in outlook.errands
        full = state.full_for(piece) if has_errand else state.full_for(piece) | self._kept_clear
        if self._intent.skirmishes_with(piece) and not place_of_work(state, known, piece):
            return self._skirmish.best_hex(piece, hexes & ~full, move) if hexes & ~full else OFF_MAP
        listed, pick = known.ground.pickers[hexes]
        if self._intent.guards_with(piece) and not place_of_work(state, known, piece):
            scores = self._guard.scores(own_key(state, self._values, piece), listed)
        else:
            scores = self._scores(piece, pick, move, stance)
        if here == OFF_MAP:
            # So that the enemy cannot count on one way in.
            luck = (self._weights.big_hold if type_.is_big else self._weights.advance) / 10
            scores = [score + luck * self._whim.random() for score in scores]
        elif here >= 0 and hexes >> here & 1 and not type_.is_big:
            scores[listed.index(here)] += _INERTIA_OF_A_GUN if known.appraiser.stands_to_fire[type_] else _INERTIA
        if is_fodder(known.appraiser, type_) and not state.carried[piece]:
            # In a stack it might survive the beast. One with loot has work to get to.
            alone = 1 << here if state.at.get(here) == (piece,) else 0
            full |= state.occupied[state.team[piece]] & ~alone
        while (score := max(scores)) > _NOWHERE:
            index = scores.index(score)
            if not full >> listed[index] & 1:
                return listed[index]
            scores[index] = _NOWHERE
        return OFF_MAP

    @cached_property
    def _skirmish(self) -> Skirmish:
        assert self._intent.raid is not None
        return Skirmish(self._state, self._known, self._intent, self._intent.raid)

    @cached_property
    def _guard(self) -> Guard:
        return Guard(self._state, self._known, self._intent)

    def _scores(self, piece: int, pick: Picker, move: int, stance: Stance) -> list[float]:
        state, known, outlook, pull = self._state, self._known, self._intent.outlook, self.pull(piece)
        most = _MOST_WEIGHED_BY_BIG if state.type[piece].is_big else _MOST_WEIGHED
        # A passenger looks out from its carrier's hex.
        here, rider = state.hex[state.carrier[piece] or piece], state.rider[piece]
        if foes := outlook.foes_near(here, move, known.ranges[state.type[piece]] + 2 * bool(rider), most):
            scores = known.ground.scores(own_key(state, self._values, piece), pick, foes, stance, pull)
        else:
            scores = list(pick(pull))
        if known.leash and self._intent.guarded and piece not in outlook.errands:
            tether = known.ground.tethers[self._intent.guarded, known.leash, self._weights.leash]
            scores = list(map(add, scores, pick(tether)))
        elif known.escorts and self._keeps_with_its_giant(piece):
            tether = known.ground.tethers[known.escorted(state), _ESCORTING, self._weights.leash]
            scores = list(map(add, scores, pick(tether)))
        return scores

    def _keeps_with_its_giant(self, piece: int) -> bool:
        """Until the foe is upon that, since alone it would be picked off. Loot that counts is safer elsewhere."""
        state, giants = self._state, self._known.escorted(self._state)
        if state.type[piece].is_big or not giants or has_loot_to_save(state, self._known, piece):
            return False
        return not self._known.ground.halos[giants, _UPON] & self._intent.outlook.hexes

    def pull(self, piece: int) -> list[float]:
        """For each hex: toward its errand, or the loot that it could use, or where its quarry is going."""
        state, intent, weights, pulls = self._state, self._intent, self._weights, self._known.ground.pulls
        type_, here = state.type[piece], state.hex[piece]
        if errand := intent.outlook.errands.get(piece):
            weight = weights.big_hold if type_.is_big else self._haste(piece, errand.hexes)
            return pulls[type_.mobility, intent.march.next_stop(piece), weight * (10 if intent.is_impatient else 1)]
        if work := place_of_work(state, self._known, piece):
            return pulls[type_.mobility, work, 2 * weights.advance]
        if type_.is_big and self._known.salvages and here >= 0:
            # It stays by its crew.
            return pulls[type_.mobility, 1 << here, weights.big_chase]
        if not intent.quarries:
            return pulls[type_.mobility, state.book.board.everywhere, 0]
        if intent.flees_with(piece):
            hunters = bits(state.hex[foe.piece] for foe in intent.outlook.foes if foe.move)
            return pulls[type_.mobility, hunters or state.book.board.everywhere, -weights.advance]
        quarry = intent.quarries[0] if len(intent.quarries) == 1 else self._quarry_for(here)
        if quarry.advance and intent.guarded:
            return self._guard_pull(piece, quarry)
        return pulls[type_.mobility, 1 << self._meeting_point(piece, quarry), self._zeal(type_, quarry)]

    @cached_property
    def _quarries(self) -> tuple[list[Foe], Picker, list[float]]:
        """Each, with where it goes next and how soon it could win."""
        foes = self._intent.quarries
        return foes, itemgetter(*[foe.course[0] for foe in foes]), [foe.turns for foe in foes]

    def _quarry_for(self, here: int) -> Foe:
        foes, pick, turns = self._quarries
        gaps = list(map(add, pick(self._state.book.board.distances[here]), turns))
        return foes[gaps.index(min(gaps))]

    def _guard_pull(self, piece: int, quarry: Foe) -> list[float]:
        state, known = self._state, self._known
        _, type_, squads = key = quarry, state.type[piece], state.squads[piece]
        if key not in self._guard_pulls:
            assert quarry.advance is not None
            move = 0 if known.appraiser.stands_to_fire[type_] else type_.moves[state.boxes[piece]]
            speed = max(1, move + type_.second_move // 2)
            shot = round(self._weights.guarding * (self._values.attacks[type_] * squads or 1) / 3, 1)
            self._guard_pulls[key] = known.ground.guard_pulls[quarry.advance, speed, known.ranges[type_], shot]
        return self._guard_pulls[key]

    def _zeal(self, type_: OgreType, quarry: Foe) -> float:
        """What it gives for each hex nearer to its quarry."""
        weights, intent = self._weights, self._intent
        if not type_.is_big and quarry.turns >= FAR_OFF and intent.is_fighting and not intent.is_stalling:
            # It is going nowhere, so it will not come to them.
            weight = weights.closing_in
        elif not type_.is_big:
            weight = weights.chase_fighting if intent.is_fighting else weights.chase
        elif intent.is_stalling and type_.id in self._values.warded:
            return 0
        else:
            weight = weights.big_chase
        return weight * 10 if intent.is_impatient else weight

    def _meeting_point(self, piece: int, quarry: Foe) -> int:
        """The first place on the quarry's course that it can bring under fire in time."""
        state, here = self._state, self._state.hex[piece]
        move, reach = state.type[piece].moves[state.boxes[piece]], self._intent.reach(piece)
        for turn, hex_ in enumerate(quarry.course, 1):
            if here < 0 or state.book.board.distances[hex_][here] <= reach + move * turn:
                return hex_
        return quarry.course[-1]

    def _haste(self, piece: int, goal: int) -> float:
        """It stops for nothing when it has only just the turns to get there."""
        state, advance = self._state, self._weights.advance
        if state.book.turns is None or state.hex[piece] < 0:
            return advance
        points = state.type[piece].mobility.costs_to[goal][state.hex[piece]] / state.book.board.point
        turns_needed = points / max(1, state.type[piece].moves[state.boxes[piece]])
        return advance * 8 if turns_needed + 1 >= state.book.turns - state.turn else advance
