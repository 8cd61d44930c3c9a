"""The moves of one side in one phase: who goes where, who rams, and who gets on or off."""

from collections.abc import Iterator
from math import ceil
from random import Random
from typing import NamedTuple

from generator.game.bots.collisions import best_ram
from generator.game.bots.errands import Errands
from generator.game.bots.ground import Ground, Stance
from generator.game.bots.outlook import Foe, Outlook, attack_of
from generator.game.bots.ranges import OwnKey
from generator.game.bots.specials import Appraiser, Situation
from generator.game.bots.values import Values
from generator.game.engine import actions as do
from generator.game.engine import handling, moving
from generator.game.engine.actions import Action
from generator.game.engine.board import OFF_MAP, members
from generator.game.engine.legal import uses_of
from generator.game.engine.state import MOVE, Piece, State, UnitType

# After so many turns with no shot fired, waiting has plainly come to nothing.
_PATIENCE = 4
# With so many turns left, a unit is as careful as it ever is.
_LONG_ENOUGH = 4
_NOWHERE = float("-inf")


class Knowledge(NamedTuple):
    """What a bot has worked out about a battle, and keeps from game to game."""

    values: Values
    appraiser: Appraiser
    errands: Errands
    ground: Ground
    # For each type, the Range of its longest gun.
    ranges: dict[UnitType, int]
    stances: dict[object, Stance]


class Maneuvers:
    def __init__(self, state: State, known: Knowledge, whim: Random) -> None:
        self._state = state
        self._known = known
        self._whim = whim
        self._values = known.values
        self._weights = known.values.weights
        self._is_impatient = state.turn - state.last_shot > 2 * _PATIENCE
        self._look()
        self._is_fighting = state.phase != MOVE or self._should_fight()

    def _look(self) -> None:
        self._outlook = Outlook(self._state, self._values, self._known.errands)
        self._kept_clear = 0
        for errand in set(self._outlook.errands.values()):
            if errand.kind == "reach" and errand.hexes.bit_count() <= 2 * errand.number:
                self._kept_clear |= errand.hexes
        foes, hunted = self._outlook.foes or self._outlook.coming, self._values.hunted
        self._quarries = [foe for foe in foes if foe.piece.type.is_big and foe.piece.type.id in hunted] or foes

    def _reach(self, piece: Piece) -> int:
        type_, ranges = piece.type, self._known.ranges
        move = 0 if type_ in self._known.appraiser.stands_to_fire else type_.moves[piece.boxes]
        return move + max(ranges[type_], ranges[piece.rider.type] + 1 if piece.rider else 0)

    def _should_fight(self) -> bool:
        """A defender strikes all together, or when it can wait no longer."""
        state, outlook, weights = self._state, self._outlook, self._weights
        if outlook.turns <= weights.last_turns or not outlook.foes or state.turn - state.last_shot > _PATIENCE:
            return True
        ready = total = 0
        for piece in state.forces[state.side]:
            if piece.hex != OFF_MAP and not piece.disabled and piece.type.moves[piece.boxes]:
                attack, reach = attack_of(piece) + (attack_of(piece.rider) if piece.rider else 0), self._reach(piece)
                total += attack
                for foe in outlook.foes:
                    if foe.distances[piece.hex] <= reach:
                        ready += attack
                        break
        return ready >= weights.mass * total

    def all_moves(self) -> Iterator[Action]:
        """Those nearest the enemy go first, which clears the way for the rest. Infantry boards before that."""
        state = self._state
        is_first_move = state.phase == MOVE
        pieces = [
            p for p in state.forces[state.side] if (p.type.moves[p.boxes] if is_first_move else p.type.second_move)
        ]
        if self._quarries:
            distances = self._quarries[0].distances
            pieces.sort(key=lambda piece: distances[piece.hex])
        if is_first_move and self._weights.looks_ahead:
            yield from self._board(pieces)
        for piece in pieces:
            if piece.type.is_big:
                yield from self._move_big(piece)
            elif not piece.carrier:
                yield from self._move_small(piece)
            if piece.rider and is_first_move and (unload := self._unloading(piece, piece.rider)):
                yield unload

    def extra_move(self) -> Iterator[Action]:
        if (extra := self._state.extra_move) and (hexes := moving.destinations(self._state, extra.piece)):
            piece = extra.piece
            stance = Stance(not piece.fired, self._weights.risk_fighting)
            hex_ = self._best_hex(
                piece, hexes if extra.ends_beside_enemy else hexes | 1 << piece.hex, extra.points, stance
            )
            if hex_ not in (piece.hex, OFF_MAP):
                yield do.Move(piece, hex_)

    def _move_small(self, piece: Piece) -> Iterator[Action]:
        state, type_ = self._state, piece.type
        if "before_moving" in type_.routines or "instead_of_moving" in type_.routines:
            yield from self._go_farther(piece)
        ticks = moving.ticks_left(state, piece)
        if ticks <= 0 or piece.has_moved:
            return
        if leaving := self._exit(piece):
            yield leaving
            return
        move, stance = ticks // state.book.board.point, self._stance(piece)
        if type_ in self._known.appraiser.stands_to_fire and self._has_target(piece):
            return
        if not type_.has_squads and (ram := self._sacrifice(piece, move)):
            yield ram
            return
        hex_ = self._best_hex(piece, moving.reachable(state, piece, ticks).hexes, move, stance)
        if hex_ not in (piece.hex, OFF_MAP):
            yield do.Move(piece, hex_)
        elif "instead_of_moving" in type_.routines:
            yield from self._make_use_of_standing(piece)

    def _sacrifice(self, piece: Piece, move: int) -> do.Ram | None:
        """A ram that is worth more than all the shots that the piece can expect to fire."""
        near = [foe for foe in self._outlook.foes if foe.distances[piece.hex] <= move]
        if not near:
            return None
        shot, life = self._prospects(piece, near[0])
        found = best_ram(self._state, self._known.appraiser, self._values, piece, near, life)
        return found[1] if found and found[0] > (shot if self._state.phase == MOVE else 0) else None

    def _prospects(self, piece: Piece, foe: Foe) -> tuple[float, float]:
        """The worth of its shot now, and the share of its own worth that it has left to give afterward."""
        values, weights, turns = self._values, self._weights, ceil(self._outlook.turns) - 1
        if not foe.piece.type.is_big or not weights.looks_ahead:
            return 0.4 * attack_of(piece), min(1, turns)
        shot = attack_of(piece) * values.track_hits[foe.piece.type] * foe.box
        # Under a big unit's guns, few live to fire often.
        is_safe = foe.reach <= foe.move + 1 or piece.type.second_move >= foe.move
        shots = weights.shots_in_safety if is_safe else weights.shots_in_a_life
        held = values.warded.get(piece.type.id, 0) + values.price_on_own.get(piece.type.id, 0)
        return shot, min(1, (shot * min(turns, shots) + held) / values.units[piece.type])

    def _move_big(self, piece: Piece) -> Iterator[Action]:
        state, point = self._state, self._state.book.board.point
        while (ticks := moving.ticks_left(state, piece)) > 0:
            if leaving := self._exit(piece):
                yield leaving
                return
            stance, move = self._stance(piece), ticks // point
            hexes = moving.reachable(state, piece, ticks).hexes
            near = [foe for foe in self._outlook.foes if piece.hex == OFF_MAP or foe.distances[piece.hex] <= move]
            hex_ = self._best_hex(piece, hexes, move, stance)
            found = (
                best_ram(state, self._known.appraiser, self._values, piece, near, 1, self._pull(piece), hex_)
                if near
                else None
            )
            if found is None or found[0] <= 0:
                if hex_ not in (piece.hex, OFF_MAP):
                    yield do.Move(piece, hex_)
                return
            yield found[1]
            victim = found[1].target
            self._outlook.foes = [foe for foe in self._outlook.foes if foe.piece.alive]
            if not victim.alive and victim.type.id in self._values.hunted:
                self._look()

    def _stance(self, piece: Piece) -> Stance:
        """The fewer turns are left, the less there is to save a unit for."""
        turns = min(_LONG_ENOUGH, ceil(self._outlook.turns))
        key = piece.type, self._state.phase, self._is_fighting, piece in self._outlook.errands, turns
        if key not in self._known.stances:
            stance, id_ = self._stance_for(piece), piece.type.id
            if id_ not in self._values.warded and id_ not in self._values.price_on_own:
                stance = stance._replace(risk=stance.risk * (turns - 0.9) / (_LONG_ENOUGH - 0.9))
            self._known.stances[key] = stance
        return self._known.stances[key]

    def _stance_for(self, piece: Piece) -> Stance:
        weights, type_ = self._weights, piece.type
        if type_.is_big:
            return Stance(
                1,
                weights.big_risk * (2 if type_.id in self._values.warded and piece not in self._outlook.errands else 1),
            )
        if self._state.phase != MOVE:
            return Stance(0, weights.risk_dodging, weights.next_shot_dodging)
        if "instead_of_firing" in type_.routines and weights.looks_ahead:
            return Stance(0, 1)
        if self._is_fighting or piece in self._outlook.errands:
            stance = Stance(1, weights.risk_fighting, weights.next_shot_fighting, type_.second_move)
        else:
            stance = Stance(weights.fire_waiting, weights.risk_waiting, weights.next_shot, type_.second_move)
        return stance._replace(fire=0) if type_ in self._known.appraiser.stands_to_fire else stance

    def _best_hex(self, piece: Piece, hexes: int, move: int, stance: Stance) -> int:
        """OFF_MAP if there is no room anywhere."""
        if not hexes:
            return OFF_MAP
        ground, here, span = self._known.ground, piece.hex, move + self._known.ranges[piece.type] + 2
        listed, pick = ground.pickers[hexes]
        if piece.type.is_big:
            foes = [
                f
                for f in self._outlook.foes
                if here == OFF_MAP or f.distances[here] <= move + max(f.reach, span - move - 2)
            ]
        else:
            foes = [f for f in self._outlook.foes if here == OFF_MAP or f.distances[here] <= span + f.reach]
        scores = ground.scores(piece, self._key(piece), pick, foes, stance, self._pull(piece))
        if here == OFF_MAP:
            scores = [score + self._whim.random() * self._weights.big_advance for score in scores]
        full = self._state.full_for(piece)
        if piece not in self._outlook.errands:
            full |= self._kept_clear
        while (score := max(scores)) > _NOWHERE:
            index = scores.index(score)
            if not full >> listed[index] & 1:
                return listed[index]
            scores[index] = _NOWHERE
        return OFF_MAP

    def _key(self, piece: Piece) -> OwnKey:
        type_, rider = piece.type, piece.rider
        if type_.is_big:
            return type_, tuple(piece.left), 1, self._weights.own_box / 3, None
        return type_, tuple(piece.left), piece.squads, self._values.of(piece), rider and (rider.type, rider.squads)

    def _pull(self, piece: Piece) -> list[float]:
        """Toward its errand, or the loot that it could use, or where its quarry is going."""
        weights, type_, pulls = self._weights, piece.type, self._known.ground.pulls
        if errand := self._outlook.errands.get(piece):
            weight = weights.big_advance if type_.is_big else self._haste(piece, errand.hexes)
            return pulls[type_.mobility, errand.hexes, weight * (10 if self._is_impatient else 1)]
        if weights.looks_ahead and (loot := self._loot_for(piece)):
            return pulls[type_.mobility, loot, 3 * weights.advance]
        if not self._quarries:
            return pulls[type_.mobility, self._state.book.board.everywhere, 0]
        quarry = self._quarries[0]
        if len(self._quarries) > 1:
            quarry = min(self._quarries, key=lambda foe: foe.next_distances[piece.hex] + foe.turns)
        return pulls[type_.mobility, 1 << self._meeting_point(piece, quarry), self._zeal(piece.type, quarry)]

    def _zeal(self, type_: UnitType, quarry: Foe) -> float:
        """What it gives for each hex nearer to its quarry."""
        weights, values = self._weights, self._values
        if not type_.is_big:
            weight = weights.chase_fighting if self._is_fighting else weights.chase
        elif type_.id in values.warded and quarry.piece.type.is_big and values.clock > 0:
            return 0
        else:
            weight = weights.big_chase * (weights.against_the_clock if values.clock < 0 else 1)
        return weight * 10 if self._is_impatient else weight

    def _meeting_point(self, piece: Piece, quarry: Foe) -> int:
        """The first place on the quarry's course that it can bring under fire in time."""
        move, distances = piece.type.moves[piece.boxes], self._state.book.board.distances
        reach = self._reach(piece)
        for turn, hex_ in enumerate(quarry.course, 1):
            if piece.hex == OFF_MAP or distances[hex_][piece.hex] <= reach + move * turn:
                return hex_
        return quarry.course[-1]

    def _haste(self, piece: Piece, goal: int) -> float:
        """It stops for nothing when it has only just the turns to get there."""
        book, advance = self._state.book, self._weights.advance
        if book.battle.turns is None or piece.hex == OFF_MAP:
            return advance
        turns_needed = (
            piece.type.mobility.costs_to[goal][piece.hex] / book.board.point / max(1, piece.type.moves[piece.boxes])
        )
        return advance * 8 if turns_needed + 1 >= book.battle.turns - self._state.turn else advance

    def _loot_for(self, piece: Piece) -> int:
        """The hexes from which it could spend the nearest marker, or in which it could pick that up."""
        state, type_ = self._state, piece.type
        if not state.loot or piece.hex == OFF_MAP:
            return 0
        spent = [routine.effect.spend for routine in type_.routines.get("instead_of_firing", ())]
        hauled = [
            id_ for id_ in self._values.collected if f"markers.{id_}" in type_.allowed and len(piece.loot) < type_.carry
        ]
        if not spent and (not hauled or type_.has_squads):
            return 0
        piles = [
            hex_ for hex_, pile in state.loot.items() if any(loot.id in spent or loot.id in hauled for loot in pile)
        ]
        if not piles:
            return 0
        nearest = min(piles, key=state.book.board.distances[piece.hex].__getitem__)
        return state.book.board.discs[nearest][1 if spent else 0]

    def _has_target(self, piece: Piece) -> bool:
        longest = self._known.ranges[piece.type]
        return piece.hex != OFF_MAP and any(foe.distances[piece.hex] <= longest for foe in self._outlook.foes)

    def _exit(self, piece: Piece) -> do.Exit | None:
        errand = self._outlook.errands.get(piece)
        hexes = moving.exits(self._state, piece) & errand.hexes if errand and errand.kind == "exit" else 0
        return do.Exit(piece, next(members(hexes))) if hexes else None

    def _go_farther(self, piece: Piece) -> Iterator[Action]:
        """A rule that adds to its move is used when that brings a foe into range, and is worth its price."""
        state, appraiser = self._state, self._known.appraiser
        if state.phase != MOVE or piece.hex == OFF_MAP or not self._outlook.foes:
            return
        move = moving.ticks_left(state, piece) // state.book.board.point
        short = min([foe.distances[piece.hex] for foe in self._outlook.foes]) - move - self._known.ranges[piece.type]
        for routine in (
            *piece.type.routines.get("before_moving", ()),
            *piece.type.routines.get("instead_of_moving", ()),
        ):
            if 0 < short <= appraiser.extra_reach[routine, move] and handling.can_use(
                state, use := do.Use(piece, routine)
            ):
                shot, life = self._prospects(piece, self._quarries[0])
                if shot + appraiser.worth(Situation(routine, piece.type, life=life)) > 0:
                    yield use
                    yield from self.extra_move()
                    return

    def _make_use_of_standing(self, piece: Piece) -> Iterator[Action]:
        for use in uses_of(self._state, piece):
            if (
                self._known.appraiser.worth(Situation(use.routine, piece.type, use.target, use.part)) > 0
                and not piece.marks
            ):
                yield use
                return

    def _board(self, pieces: list[Piece]) -> Iterator[Action]:
        """The strongest infantry that has nothing in reach gets on a faster carrier."""
        state, foes = self._state, self._outlook.foes
        for carrier in pieces:
            if carrier.rider or "passengers" not in carrier.type.allowed or carrier.disabled or carrier.hex == OFF_MAP:
                continue
            near = state.book.board.distances[carrier.hex]
            riders = [
                p
                for p in pieces
                if p.type.has_squads and p.hex != OFF_MAP and near[p.hex] <= 1 and not self._loot_for(p)
            ]
            idle = [p for p in riders if all(foe.distances[p.hex] > self._reach(p) for foe in foes)]
            rider = max(idle, key=attack_of, default=None)
            if rider and state.move_of(carrier) > state.move_of(rider) and handling.can_load(state, rider, carrier):
                yield do.Load(rider, carrier)

    def _unloading(self, carrier: Piece, rider: Piece) -> do.Unload | None:
        """As soon as the passenger has something to do, or the carrier can take it no farther."""
        hexes = handling.landings(self._state, rider)
        if not hexes:
            return None
        reach = self._known.ranges[rider.type] + 1
        if not (carrier.disabled or any(foe.distances[carrier.hex] <= reach for foe in self._outlook.foes)):
            return None
        hex_ = self._best_hex(rider, hexes, 1, Stance(1, self._weights.risk_fighting))
        return do.Unload(rider, hex_) if hex_ != OFF_MAP else None
