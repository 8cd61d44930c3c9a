"""A state -> what one side wants of a phase's moves: whether to fight, and how boldly each piece stands."""

from functools import cached_property
from math import ceil

from generator.play.bots.ogre.ground import Stance
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.loot import has_loot_to_save, works_with_loot
from generator.play.bots.ogre.march import March
from generator.play.bots.ogre.outlook import Foe, Outlook, attack_of
from generator.play.bots.ogre.raids import raid_in
from generator.play.bots.ogre.scoring import courts_fire
from generator.play.bots.ogre.values import markers_spent_by
from generator.play.core.victory import ending
from generator.play.ogre.rulebook import OgreType
from generator.play.ogre.state import MOVE, OgreState

# After so many turns with no shot fired, waiting has plainly come to nothing.
_PATIENCE = 4
# A force grows so much more restless in each turn with no shot fired, after so many; and in each after this one.
_RESTLESSNESS, _LULL, _LONG_GAME = 4, 3, 30
# With so many turns left, a unit is as careful as it ever is.
_LONG_ENOUGH = 4
_FEW_BOXES = 8
# Of a large force, only so many units are asked where its middle is.
_SAMPLE = 12


class Intent:
    """`quarries` are the foes that it goes after, and `guarded` the hexes that it must keep them from."""

    def __init__(self, state: OgreState, known: Knowledge) -> None:
        self._state = state
        self._known = known
        self._values = known.values
        self._weights = known.values.weights
        self.look()
        # A guard can wait for ever, since it is the enemy that has somewhere to go.
        self._idle_turns = 0 if self.guarded else state.turn - state.last_shot
        self.is_impatient = self._idle_turns > 2 * _PATIENCE
        self._is_fleeing = known.plan.get("ahead") == "away" and self._is_ahead()
        self.is_stalling = self._is_fleeing or (self._values.is_a_duel and self._should_stall())
        self.readiness = self._readiness() if state.phase == MOVE and self.outlook.foes else 0
        self.is_fighting = state.phase != MOVE or self._should_fight()
        turns = min(_LONG_ENOUGH, ceil(self.outlook.turns))
        mood = state.phase, self.is_fighting, self.is_stalling, turns
        self._stances = known.stances.setdefault(mood, {})

    def look(self) -> None:
        self.outlook = Outlook(self._state, self._values, self._known.errands)
        foes, hunted = self.outlook.foes or self.outlook.coming, self._values.hunted
        self.quarries = [foe for foe in foes if foe.key.type.is_big and foe.key.type.id in hunted] or foes
        goals = (foe.advance.goal for foe in self.quarries if foe.advance)
        self.guarded = next(goals, 0) if self._known.leashes else 0
        self.march = March(self._state, self._known, self.outlook.errands, self.outlook.hexes)
        self.raid = raid_in(self._state, self._known) if self.outlook.foes else None

    @cached_property
    def middle(self) -> int:
        """The hex of the friend that is nearest to the rest."""
        state, distances = self._state, self._state.book.board.distances
        hexes = [state.hex[one] for one in state.forces[state.mover] if state.hex[one] >= 0 and state.is_mobile(one)]
        hexes = hexes[:: len(hexes) // _SAMPLE + 1]
        return min(hexes, key=lambda hex_: sum(map(distances[hex_].__getitem__, hexes)), default=self.quarries[0].hex)

    @property
    def restlessness(self) -> float:
        """What a hex of the way is worth besides, to a force that has waited too long."""
        state = self._state
        # A siege can go on with a shot now and then.
        return _RESTLESSNESS * max(0, state.turn - state.last_shot - _LULL) + max(0, state.turn - _LONG_GAME)

    def _is_ahead(self) -> bool:
        """It would win if play ended now."""
        result = ending(self._state, is_over=True)
        winner = result.winner if result else None
        return winner is not None and self._state.book.teams[winner] == self._values.team

    def stays_put(self, piece: int) -> bool:
        """An enemy that could have come on, and has not, must not draw it out of its set-up."""
        state, outlook = self._state, self.outlook
        if outlook.foes or not self._weights.looks_ahead or state.hex[piece] < 0 or piece in outlook.errands:
            return False
        for foe in outlook.coming:
            last_chance = state.turn if state.side[foe.piece] < state.mover else state.turn - 1
            if max(1, state.due[foe.piece]) <= last_chance:
                return True
        return False

    def reach(self, piece: int) -> int:
        """How far off a foe can be for it, or its passenger, to fire on that in this turn."""
        state, ranges = self._state, self._known.ranges
        type_, rider = state.type[piece], state.rider[piece]
        move = 0 if self._known.appraiser.stands_to_fire[type_] else type_.moves[state.boxes[piece]]
        return move + max(ranges[type_], ranges[state.type[rider]] + 1 if rider else 0)

    def _should_stall(self) -> bool:
        """It is ahead, and a fight could only put that at risk."""
        state = self._state
        if not self._weights.looks_ahead or state.book.turns is None or not self._is_ahead():
            return False
        own = sum(attack_of(state, piece) for piece in state.forces[state.mover])
        theirs = sum(attack_of(state, foe.piece) for foe in self.outlook.foes)
        has_quarry = any(foe.move and foe.key.type.id in self._values.hunted for foe in self.quarries)
        return not has_quarry or own < self._weights.odds_to_fight * theirs

    def _should_fight(self) -> bool:
        """A defender strikes all together, or when it can wait no longer."""
        outlook, weights = self.outlook, self._weights
        if outlook.turns <= weights.last_turns or not outlook.foes or self._idle_turns > _PATIENCE:
            return True
        return self.readiness >= weights.mass

    def _readiness(self) -> float:
        """The share of its mobile Attack that could fire in this turn."""
        state, outlook = self._state, self.outlook
        ready = total = 0
        for piece in state.forces[state.mover]:
            if state.hex[piece] >= 0 and not state.disabled[piece] and state.is_mobile(piece):
                attack = sum([attack_of(state, one) for one in state.with_cargo(piece)])
                total += attack
                if state.book.board.within(state.hex[piece], self.reach(piece)) & outlook.hexes:
                    ready += attack
        return ready / total if total else 1

    def prospects(self, piece: int, foe: Foe) -> tuple[float, float]:
        """The worth of its shot now, and the share of its own worth that it has left to give afterward."""
        state, values, weights = self._state, self._values, self._weights
        type_, turns = state.type[piece], ceil(self.outlook.turns) - 1
        if not foe.key.type.is_big or not weights.looks_ahead:
            return 0.4 * attack_of(state, piece), min(1, turns)
        shot = attack_of(state, piece) * values.track_hits[foe.key.type] * foe.box
        # Under a big unit's guns, few live to fire often.
        is_safe = foe.reach <= foe.move + 1 or type_.second_move >= foe.move
        shots = weights.shots_in_safety if is_safe else weights.shots_in_a_life
        if state.boxes[foe.piece] > _FEW_BOXES:
            # Even at the last moment, nothing is gained by dying for one box of many.
            turns = max(1, turns)
        held = values.warded.get(type_.id, 0) + values.price_on_own.get(type_.id, 0)
        return shot, min(1, (shot * min(turns, shots) + held) / values.units[type_])

    def guards_with(self, piece: int) -> bool:
        """A small unit that has nothing to do but stop a lone big foe on its way."""
        state, foes, type_ = self._state, self.outlook.foes, self._state.type[piece]
        if not self.guarded or len(foes) != 1 or not foes[0].key.type.is_big or type_.is_big or state.hex[piece] < 0:
            return False
        if piece in self.outlook.errands or self._is_a_worker(type_) or self.flees_with(piece):
            return False
        return self._known.ranges[type_] > 0

    def skirmishes_with(self, piece: int) -> bool:
        """A small unit that has nothing to do but fight in the raid."""
        type_ = self._state.type[piece]
        if not self.raid or type_.is_big:
            return False
        if self._is_a_worker(type_) or self.flees_with(piece) or self._courts_fire(piece):
            return False
        return self._known.ranges[type_] > 0 and not self._hangs_back(piece)

    def _hangs_back(self, piece: int) -> bool:
        return self.march.must_wait(piece) and not self._state.type[piece].is_big and not self.is_impatient

    def _is_a_worker(self, type_: OgreType) -> bool:
        """Its work with loot is worth more than its fire."""
        is_crew = self._known.salvages and works_with_loot(self._known, type_)
        return is_crew or (any(markers_spent_by(type_)) and self._weights.looks_ahead)

    def stance(self, piece: int) -> Stance:
        """The fewer turns are left, the less there is to save a unit for."""
        if self._hangs_back(piece):
            escape = self._state.type[piece].second_move if self._state.phase == MOVE else 0
            return Stance(float(self._state.phase == MOVE), self._weights.risk_early, escape)
        if self._courts_fire(piece):
            return Stance(1, -self._weights.courting)
        if piece not in self.outlook.errands and self.flees_with(piece):
            return Stance(0.2, 3, self._state.type[piece].second_move if self._state.phase == MOVE else 0)
        type_, has_errand = key = self._state.type[piece], piece in self.outlook.errands
        if key not in self._stances:
            stance, turns = self._stance_for(type_, has_errand), min(_LONG_ENOUGH, ceil(self.outlook.turns))
            if type_.id not in self._values.warded and type_.id not in self._values.price_on_own:
                stance = stance._replace(risk=stance.risk * (turns - 0.9) / (_LONG_ENOUGH - 0.9))
            self._stances[key] = stance
        return self._stances[key]

    def _courts_fire(self, piece: int) -> bool:
        return self._values.plays_for_score and courts_fire(self._state, self._known.appraiser, piece)

    def flees_with(self, piece: int) -> bool:
        """It keeps away with whatever could cost it the lead. Where no one unit's loss could, any could."""
        if self._state.carried[piece] and has_loot_to_save(self._state, self._known, piece):
            return True
        if not self._is_fleeing:
            return False
        at_stake = self._values.warded.keys() | self._values.price_on_own.keys()
        return not at_stake or self._state.type[piece].id in at_stake

    def _stance_for(self, type_: OgreType, has_errand: bool) -> Stance:
        weights, appraiser, is_first_move = self._weights, self._known.appraiser, self._state.phase == MOVE
        if type_.is_big and has_errand:
            return Stance(weights.big_fire, 2 * weights.big_risk)
        if type_.is_big:
            return Stance(1, weights.risk_lasting if self.is_stalling else weights.risk_hunting)
        if not is_first_move:
            return Stance(0, weights.risk_dodging)
        if self._is_a_worker(type_):
            return Stance(0, weights.risk_working)
        if self.is_fighting or has_errand:
            stance = Stance(weights.fire_fighting, weights.risk_fighting, type_.second_move)
        else:
            stance = Stance(weights.fire_waiting, weights.risk_waiting, type_.second_move)
        return stance._replace(fire=0) if appraiser.stands_to_fire[type_] else stance
