"""Driving into another unit: rams, and infantry underfoot."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from generator.play.core.board import OFF_MAP, UNREACHABLE, Reachable
from generator.play.core.decisions import Action
from generator.play.core.dice import Dice
from generator.play.core.moving import after_moving
from generator.play.ogre.conditions import Event
from generator.play.ogre.effects import happen, perform, why_impossible
from generator.play.ogre.harm import destroy, lose_boxes, lose_squad, parts_of, strike, suffer, why_safe
from generator.play.ogre.rulebook import WHOLE, OgreType, RamRules
from generator.play.ogre.state import SECOND_MOVE, OgreState


class Approach(NamedTuple):
    """`via` is the last hex before the target's: that one itself if the rammer is there, or OFF_MAP."""

    ways: Reachable
    via: int
    cost: int


def approach(state: OgreState, piece: int, target: int) -> Approach | None:
    """The cheapest way into the target's hex, if the piece has the points for it."""
    ticks, point, type_, there = state.ticks_left(piece), state.book.board.point, state.type[piece], state.hex[target]
    if ticks <= 0:
        return None
    ways, full = state.reachable(piece, ticks), state.full_for(piece)
    stops_short = type_.is_big and state.type[target].is_big
    if type_.is_big and not stops_short and full >> there & 1:
        return None
    if state.hex[piece] == there:
        cost, via = point, there
    elif state.hex[piece] == OFF_MAP and (state.entry[piece] & type_.mobility.open) >> there & 1 and not stops_short:
        cost, via = point, OFF_MAP
    else:
        starts = ways.hexes & ~full if stops_short else ways.hexes
        steps = type_.mobility.steps_into[there].items()
        costs = ((ways.cost_of(start) + step, start) for start, step in steps if starts >> start & 1)
        cost, via = min(costs, default=(UNREACHABLE, OFF_MAP))
    return Approach(ways, via, cost) if cost <= ticks else None


@dataclass(slots=True)
class Ram(Action):
    """Move up to the target and into it, or with a big unit onto infantry. A `rule` replaces the usual result."""

    do = "ram"
    piece: int
    target: int
    part: int = WHOLE
    rule: str | None = None

    @classmethod
    def candidates(cls, state: OgreState, piece: int) -> list[Self]:
        move, here, rams = state.ticks_left(piece), state.hex[piece], []
        # No step costs less than a tick.
        for target in state.on_map() if move > 0 else ():
            if here < 0 or state.book.board.distances[here][state.hex[target]] <= move:
                rams.append(cls(piece, target))
                for routine in state.type[piece].routines.get("ramming", ()):
                    rams += [cls(piece, target, part, routine.id) for part in parts_of(state, target)]
        return rams

    def refusal(self, state: OgreState) -> str | None:
        if reason := state.why_stuck(self.piece) or self.why_never(state):
            return reason
        if approach(state, self.piece, self.target):
            return None
        return f"with Move {state.move_of(self.piece)}, it cannot get there in this phase with room to stop"

    def why_never(self, state: OgreState) -> str | None:
        """Why such a ram is not allowed, wherever the two are."""
        piece, target = self.piece, self.target
        if reason := why_safe(state, target, self.part if self.rule else None):
            return reason
        if state.phase == SECOND_MOVE and state.fired[piece]:
            return "a unit that has fired cannot ram in its second move"
        routine = state.book.routines.get(self.rule or "")
        if state.team[target] == state.team[piece] and (target == piece or not (routine and routine.aims_at)):
            return "the target is a friend"
        if self.rule is None:
            return "a plain ram is aimed at no part" if self.part != WHOLE else _why_no_plain_ram(state, piece, target)
        if routine is None or routine not in state.type[piece].routines.get("ramming", ()):
            return "the unit has no such way to ram"
        return why_impossible(state, routine, state.aiming(piece, target, self.part))

    def perform(self, state: OgreState, dice: Dice) -> None:
        piece, target, rules = self.piece, self.target, state.book.ramming
        event, names = (
            state.aiming(piece, target, self.part),
            {"piece": state.name[piece], "target": state.name[target]},
        )
        _drive(state, piece, target)
        state.last_shot = state.turn
        if self.rule:
            state.record("ram", **names, rolls=[], rule=state.book.routines[self.rule].path)
            perform(state, dice, state.book.routines[self.rule], event)
        elif state.type[target].has_squads:
            crushes = crushes_infantry(state, piece, target)
            state.record("trample", **names, crushes=crushes)
            if crushes:
                lose_squad(state, dice, target, piece)
        elif rules:
            state.rams[piece] += 1
            _collide(state, dice, rules, event)
        if not self.rule and state.alive[piece]:
            happen(state, dice, "rams", event)
        after_moving(state, dice, piece)


def _why_no_plain_ram(state: OgreState, piece: int, target: int) -> str | None:
    rules, own, other = state.book.ramming, state.type[piece], state.type[target]
    if rules is None or own.has_squads:
        return "infantry cannot ram" if rules else "this game has no plain rams"
    if not own.is_big:
        is_allowed = other.is_big or (own.ram.is_hover and not other.has_squads)
        return None if is_allowed else "such a unit cannot ram that one"
    if not other.has_squads:
        is_allowed = state.rams[piece] < (1 if other.is_big else rules.per_turn)
        return None if is_allowed else "the unit has made all the rams that it may in this turn"
    if state.hex[piece] == state.hex[target]:
        return None if crushes_infantry(state, piece, target) else "it has no gun left that is meant for infantry"
    guards = [state.type[one] for one in state.at[state.hex[target]] if state.team[one] != state.team[piece]]
    return "a vehicle in that hex must be rammed first" if any(g.blocks and not g.has_squads for g in guards) else None


def crushes_infantry(state: OgreState, piece: int, target: int) -> bool:
    """It takes a working gun that is meant for them."""
    type_, left = state.type[piece], state.left[piece]
    meant = (way for way in type_.ways if type_.lines[way.line].is_restricted and left[way.line])
    return any(state.type[target].id in way.targets for way in meant)


def _drive(state: OgreState, piece: int, target: int) -> None:
    """A big unit stops short of another, and otherwise may drive on afterward."""
    way_in, type_ = approach(state, piece, target), state.type[piece]
    assert way_in is not None
    stops_short = type_.is_big and state.type[target].is_big
    path = [] if way_in.via == OFF_MAP else type_.mobility.path(way_in.ways, way_in.via)
    if not stops_short and state.hex[target] != way_in.via:
        path.append(state.hex[target])
    if path != [state.hex[piece]]:
        state.follow(piece, path)
    state.spent[piece] += way_in.cost
    state.has_moved[piece] = stops_short or not type_.is_big


def treads_to_ram(state: OgreState, vehicle: int) -> int:
    """What a big unit loses in a collision with it. A building costs its Defense."""
    type_ = state.type[vehicle]
    return type_.defenses[state.book.ground[state.hex[vehicle]]] if type_.ram.is_building else type_.ram.treads


def is_crushed(state: OgreState, vehicle: int) -> bool:
    return state.disabled[vehicle] > 0 or state.type[vehicle].ram.is_crushed


def recoil(rules: RamRules, rammer: OgreType, target: OgreType) -> int:
    """The boxes that a big unit loses by ramming another."""
    return rules.recoil_from_larger if target.ram.dice > rammer.ram.dice else rules.recoil


def hover_attack(rules: RamRules, hover: OgreType) -> int:
    return rules.hover_attack * (hover.ways[0].attack if hover.ways else 0)


def _collide(state: OgreState, dice: Dice, rules: RamRules, event: Event) -> None:
    piece, target, faces = event.actor, event.target, state.book.table.die
    own, other = state.type[piece], state.type[target]
    rolls = []
    if own.is_big and other.is_big:
        rolls = [dice.roll(faces) for _ in range(own.ram.dice)]
    elif own.is_big and not is_crushed(state, target):
        rolls = [dice.roll(faces)]
    state.record("ram", piece=state.name[piece], target=state.name[target], rolls=rolls)
    if own.is_big and other.is_big:
        lose_boxes(state, dice, target, sum(rolls), piece)
        lose_boxes(state, dice, piece, recoil(rules, own, other), target)
    elif own.is_big:
        suffer(state, dice, target, WHOLE, "D" if rolls and rolls[0] in rules.disables else "X", piece)
        lose_boxes(state, dice, piece, treads_to_ram(state, target), target)
    elif other.is_big:
        lose_boxes(state, dice, target, treads_to_ram(state, piece), piece)
        destroy(state, dice, piece, target)
    else:
        strike(state, dice, event, hover_attack(rules, own), dice.roll(faces), [state.name[piece]])
        destroy(state, dice, piece, target)
