"""A state -> what one side wants of a phase's moves: whether to fight, and where each piece had best go."""

from math import ceil
from operator import add
from random import Random

from generator.play.bots.ogre.ground import Stance
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.march import March
from generator.play.bots.ogre.outlook import FAR_OFF, Foe, Outlook, attack_of
from generator.play.bots.ogre.ranges import OwnKey
from generator.play.bots.ogre.values import markers_spent_by
from generator.play.core.board import OFF_MAP, bits
from generator.play.core.victory import ending
from generator.play.ogre.rulebook import OgreType
from generator.play.ogre.state import MOVE, OgreState

# After so many turns with no shot fired, waiting has plainly come to nothing.
_PATIENCE = 4
# With so many turns left, a unit is as careful as it ever is.
_LONG_ENOUGH = 4
_FEW_BOXES = 8
# A gun that must stand to fire does not shift for less than this.
_INERTIA = 0.1
_NOWHERE = float("-inf")


class Intent:
    """`quarries` are the foes that it goes after."""

    def __init__(self, state: OgreState, known: Knowledge, whim: Random) -> None:
        self._state = state
        self._known = known
        self._whim = whim
        self._values = known.values
        self._weights = known.values.weights
        self._plan = known.plan
        self.look()
        # A guard can wait for ever, since it is the enemy that has somewhere to go.
        self._idle_turns = 0 if self._guarded else state.turn - state.last_shot
        self._is_impatient = self._idle_turns > 2 * _PATIENCE
        self._is_fleeing = self._plan.get("ahead") == "away" and self._is_ahead()
        self._is_stalling = self._is_fleeing or (self._values.is_a_duel and self._should_stall())
        self._is_fighting = state.phase != MOVE or self._should_fight()

    def look(self) -> None:
        state = self._state
        self.outlook = Outlook(self._state, self._values, self._known.errands)
        self._kept_clear = 0
        for errand in set(self.outlook.errands.values()):
            if errand.kind == "reach" and errand.hexes.bit_count() <= 2 * errand.number:
                self._kept_clear |= errand.hexes
        foes, hunted = self.outlook.foes or self.outlook.coming, self._values.hunted
        self.quarries = [
            foe for foe in foes if state.type[foe.piece].is_big and state.type[foe.piece].id in hunted
        ] or foes

        self._guarded = (
            next((foe.advance.goal for foe in self.quarries if foe.advance), 0) if self._known.leashes else 0
        )
        self._march = March(state, self._known, self.outlook.errands) if self.outlook.errands else None

    def is_early(self, piece: int) -> bool:
        return self._march is not None and self._march.is_early(piece)

    def _is_ahead(self) -> bool:
        """It would win if play ended now."""
        result = ending(self._state, is_over=True)
        return (
            result is not None
            and result.winner is not None
            and self._state.book.teams[result.winner] == self._values.team
        )

    def reach(self, piece: int) -> int:
        state = self._state
        type_, ranges = state.type[piece], self._known.ranges
        move = 0 if self._known.appraiser.stands_to_fire[type_] else type_.moves[state.boxes[piece]]
        return move + max(ranges[type_], ranges[state.type[state.rider[piece]]] + 1 if state.rider[piece] else 0)

    def _should_stall(self) -> bool:
        """It is ahead, and a fight could only put that at risk."""
        state = self._state
        if not self._weights.looks_ahead or state.book.turns is None or not self._is_ahead():
            return False
        own = sum(attack_of(state, piece) for piece in state.forces[state.mover])
        has_quarry = any(foe.move and state.type[foe.piece].id in self._values.hunted for foe in self.quarries)
        return not has_quarry or own < self._weights.odds_to_fight * sum(
            attack_of(state, f.piece) for f in self.outlook.foes
        )

    def _should_fight(self) -> bool:
        """A defender strikes all together, or when it can wait no longer."""
        state, outlook, weights = self._state, self.outlook, self._weights
        if outlook.turns <= weights.last_turns or not outlook.foes or self._idle_turns > _PATIENCE:
            return True
        ready = total = 0
        for piece in state.forces[state.mover]:
            if state.hex[piece] >= 0 and not state.disabled[piece] and state.type[piece].moves[state.boxes[piece]]:
                attack, reach = (
                    attack_of(state, piece) + (attack_of(state, state.rider[piece]) if state.rider[piece] else 0),
                    self.reach(piece),
                )
                total += attack
                for foe in outlook.foes:
                    if foe.distances[state.hex[piece]] <= reach:
                        ready += attack
                        break
        return ready >= weights.mass * total

    def prospects(self, piece: int, foe: Foe) -> tuple[float, float]:
        """The worth of its shot now, and the share of its own worth that it has left to give afterward."""
        state = self._state
        values, weights, turns = self._values, self._weights, ceil(self.outlook.turns) - 1
        if not state.type[foe.piece].is_big or not weights.looks_ahead:
            return 0.4 * attack_of(state, piece), min(1, turns)
        shot = attack_of(state, piece) * values.track_hits[state.type[foe.piece]] * foe.box
        # Under a big unit's guns, few live to fire often.
        is_safe = foe.reach <= foe.move + 1 or state.type[piece].second_move >= foe.move
        shots = weights.shots_in_safety if is_safe else weights.shots_in_a_life
        if state.boxes[foe.piece] > _FEW_BOXES:
            # Even at the last moment, nothing is gained by dying for one box of many.
            turns = max(1, turns)
        held = values.warded.get(state.type[piece].id, 0) + values.price_on_own.get(state.type[piece].id, 0)
        return shot, min(1, (shot * min(turns, shots) + held) / values.units[state.type[piece]])

    def stance(self, piece: int) -> Stance:
        """The fewer turns are left, the less there is to save a unit for."""
        state = self._state
        turns = min(_LONG_ENOUGH, ceil(self.outlook.turns))
        key = (
            state.type[piece],
            self._state.phase,
            self._is_fighting,
            self._is_stalling,
            self._is_fleeing,
            piece in self.outlook.errands,
            turns,
        )
        if key not in self._known.stances:
            stance, id_ = self._stance_for(piece), state.type[piece].id
            if id_ not in self._values.warded and id_ not in self._values.price_on_own:
                stance = stance._replace(risk=stance.risk * (turns - 0.9) / (_LONG_ENOUGH - 0.9))
            self._known.stances[key] = stance
        return self._known.stances[key]

    def _is_at_stake(self, type_: OgreType) -> bool:
        """Whether its loss could cost the lead. Where no one unit's could, any could."""
        values = self._values
        return (
            type_.id in values.warded or type_.id in values.price_on_own or not (values.warded or values.price_on_own)
        )

    def _stance_for(self, piece: int) -> Stance:
        state = self._state
        weights, type_ = self._weights, state.type[piece]
        if self._is_fleeing and piece not in self.outlook.errands and self._is_at_stake(type_):
            return Stance(0.2, 3, 0, type_.second_move if state.phase == MOVE else 0)
        if type_.is_big and piece in self.outlook.errands:
            return Stance(1, weights.big_risk)
        if type_.is_big:
            return Stance(1, weights.risk_lasting if self._is_stalling else weights.risk_hunting)
        if self._state.phase != MOVE:
            return Stance(0, weights.risk_dodging, weights.next_shot_dodging)
        if any(markers_spent_by(type_)) and weights.looks_ahead and not self._known.appraiser.likes_loot:
            # Its work with loot is worth more than its fire.
            return Stance(0, 1)
        if self._is_fighting or piece in self.outlook.errands:
            stance = Stance(1, weights.risk_fighting, weights.next_shot_fighting, type_.second_move)
        else:
            stance = Stance(weights.fire_waiting, weights.risk_waiting, weights.next_shot, type_.second_move)
        return stance._replace(fire=0) if self._known.appraiser.stands_to_fire[type_] else stance

    def best_hex(self, piece: int, hexes: int, move: int, stance: Stance) -> int:
        """OFF_MAP if there is no room anywhere."""
        state = self._state
        if not hexes:
            return OFF_MAP
        ground, here, range_ = self._known.ground, state.hex[piece], self._known.ranges[state.type[piece]]
        listed, pick = ground.pickers[hexes]
        # Only the foes that it could come near enough to matter are weighed.
        if here < 0:
            foes = self.outlook.foes
        elif state.type[piece].is_big:
            foes = [foe for foe in self.outlook.foes if foe.distances[here] <= move + max(foe.reach, range_)]
        else:
            span = move + range_ + 2
            foes = [foe for foe in self.outlook.foes if foe.distances[here] <= span + foe.reach]
        scores = ground.scores(self._key(piece), pick, foes, stance, self.pull(piece))
        if self._guarded and (radius := self._known.leash) and piece not in self.outlook.errands:
            scores = list(map(add, scores, pick(ground.tethers[self._guarded, radius, self._weights.leash])))
        if here < 0:
            scores = list(map(add, scores, self._ways_in(piece, listed)))
        elif self._known.appraiser.stands_to_fire[state.type[piece]] and here in listed:
            scores[listed.index(here)] += _INERTIA
        full = self._state.full_for(piece)
        if piece not in self.outlook.errands:
            full |= self._kept_clear
        while (score := max(scores)) > _NOWHERE:
            index = scores.index(score)
            if not full >> listed[index] & 1:
                return listed[index]
            scores[index] = _NOWHERE
        return OFF_MAP

    def _ways_in(self, piece: int, hexes: list[int]) -> list[float]:
        """A big unit with a goal comes in on a flank, so that slow enemies arrive late. Chance picks among equals."""
        state = self._state
        weights, foes = self._weights, [foe for foe in self.outlook.foes if state.type[foe.piece].blocks]
        is_flanking = foes and "route" not in self._plan and state.type[piece].is_big and piece in self.outlook.errands
        each = weights.flanking / len(foes) if is_flanking else 0
        luck = weights.big_advance if state.type[piece].is_big else weights.advance
        return [
            each * sum([foe.distances[hex_] for foe in foes])
            + (luck / 10 if "route" in self._plan else luck) * self._whim.random()
            for hex_ in hexes
        ]

    def _key(self, piece: int) -> OwnKey:
        state = self._state
        type_, rider = state.type[piece], state.rider[piece]
        if type_.is_big:
            return OwnKey(type_, state.left[piece], 1, self._weights.own_box / 3, None)
        aboard = (state.type[rider], state.squads[rider]) if rider else None
        return OwnKey(type_, state.left[piece], state.squads[piece], self._values.of(state, piece), aboard)

    def pull(self, piece: int) -> list[float]:
        """Toward its errand, or the loot that it could use, or where its quarry is going."""
        state = self._state
        weights, type_, pulls = self._weights, state.type[piece], self._known.ground.pulls
        if errand := self.outlook.errands.get(piece):
            weight = weights.big_advance if type_.is_big else self._haste(piece, errand.hexes)
            assert self._march is not None
            return pulls[type_.mobility, self._march.next_stop(piece), weight * (10 if self._is_impatient else 1)]
        if weights.looks_ahead and (loot := self.loot_for(piece)):
            return pulls[type_.mobility, loot, 3 * weights.advance]
        if not self.quarries:
            return pulls[type_.mobility, self._state.book.board.everywhere, 0]
        if self._is_fleeing and self._is_at_stake(type_) and state.hex[piece] >= 0:
            hunters = bits(state.hex[foe.piece] for foe in self.outlook.foes if foe.move)
            return pulls[type_.mobility, hunters or state.book.board.everywhere, -weights.advance]
        quarry = self.quarries[0]
        if len(self.quarries) > 1:
            quarry = min(self.quarries, key=lambda foe: foe.next_distances[state.hex[piece]] + foe.turns)
        if quarry.advance and self._guarded:
            move = 0 if self._known.appraiser.stands_to_fire[type_] else type_.moves[state.boxes[piece]]
            speed = max(1, move + type_.second_move // 2)
            shot = weights.guarding * (self._values.attacks[type_] * state.squads[piece] or 1) / 3
            return self._known.ground.guard_pulls[quarry.advance, speed, self._known.ranges[type_], round(shot, 1)]
        return pulls[type_.mobility, 1 << self._meeting_point(piece, quarry), self._zeal(type_, quarry)]

    def _zeal(self, type_: OgreType, quarry: Foe) -> float:
        """What it gives for each hex nearer to its quarry."""
        weights = self._weights
        if not type_.is_big and quarry.turns >= FAR_OFF and self._is_fighting and not self._is_stalling:
            # It is going nowhere, so it will not come to them.
            weight = weights.closing_in
        elif not type_.is_big:
            weight = weights.chase_fighting if self._is_fighting else weights.chase
        elif self._is_stalling and type_.id in self._values.warded:
            return 0
        else:
            weight = weights.big_chase
        return weight * 10 if self._is_impatient else weight

    def _meeting_point(self, piece: int, quarry: Foe) -> int:
        """The first place on the quarry's course that it can bring under fire in time."""
        state = self._state
        move, distances = state.type[piece].moves[state.boxes[piece]], self._state.book.board.distances
        reach = self.reach(piece)
        for turn, hex_ in enumerate(quarry.course, 1):
            if state.hex[piece] < 0 or distances[hex_][state.hex[piece]] <= reach + move * turn:
                return hex_
        return quarry.course[-1]

    def _haste(self, piece: int, goal: int) -> float:
        """It stops for nothing when it has only just the turns to get there."""
        state = self._state
        book, advance = self._state.book, self._weights.advance
        if book.turns is None or state.hex[piece] < 0:
            return advance
        points = state.type[piece].mobility.costs_to[goal][state.hex[piece]] / book.board.point
        turns_needed = points / max(1, state.type[piece].moves[state.boxes[piece]])
        return advance * 8 if turns_needed + 1 >= book.turns - self._state.turn else advance

    def loot_for(self, piece: int) -> int:
        """The hexes from which it could spend the nearest marker, or in which it could pick that up."""
        state = self._state
        type_ = state.type[piece]
        if not state.loot or state.hex[piece] < 0:
            return 0
        spent, has_room = markers_spent_by(type_), len(state.carried[piece]) < type_.carry
        hauled = [id_ for id_ in self._values.collected if has_room and f"markers.{id_}" in type_.allowed]
        if not spent and (not hauled or type_.has_squads):
            return 0
        wanted = [*spent, *hauled]
        piles = [hex_ for hex_, pile in state.loot.items() if any(loot.id in wanted for loot in pile)]
        if not piles:
            return 0
        nearest = min(piles, key=state.book.board.distances[state.hex[piece]].__getitem__)
        return state.book.board.within(nearest, 1 if spent else 0)
