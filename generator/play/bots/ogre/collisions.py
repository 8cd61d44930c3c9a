"""A piece and the foes that it could drive into -> the ram that is worth most."""

from typing import NamedTuple

from generator.play.bots.ogre.outlook import Foe, attack_of
from generator.play.bots.ogre.specials import Appraiser, Situation, victim_of
from generator.play.bots.ogre.values import Values
from generator.play.core.board import OFF_MAP, members
from generator.play.ogre import ramming
from generator.play.ogre.harm import parts_of
from generator.play.ogre.infantry import landings
from generator.play.ogre.ramming import Ram
from generator.play.ogre.rulebook import RamRules
from generator.play.ogre.state import OgreState


class PricedRam(NamedTuple):
    worth: float
    ram: Ram


def best_ram(
    state: OgreState,
    appraiser: Appraiser,
    piece: int,
    foes: list[Foe],
    life: float,
    pull: list[float] | None = None,
    otherwise: int = OFF_MAP,
) -> PricedRam | None:
    """None unless one is worth something. `life` is the share of its worth that the piece has left to give.

    A big unit drives on afterward, and may end farther along its `pull` than by going to `otherwise`, or less far.
    """
    best, most, drives_on = None, 0.0, pull is not None and otherwise != OFF_MAP
    for worth, ram in rams_on(state, appraiser, piece, foes, life):
        # One that does not pay may still be the quickest way through.
        is_hopeless = worth <= most and not (drives_on and appraiser.values.weights.looks_ahead)
        if is_hopeless or ram.why_never(state) or not (way_in := ramming.approach(state, piece, ram.target)):
            continue
        if pull and drives_on:
            worth += max([pull[hex_] for hex_ in members(hexes_after(state, ram, way_in))]) - pull[otherwise]
        if worth > most:
            best, most = ram, worth
    return PricedRam(most, best) if best else None


def rams_on(
    state: OgreState, appraiser: Appraiser, piece: int, foes: list[Foe], life: float
) -> list[tuple[float, Ram]]:
    """Each with its worth, whether or not it is allowed."""
    values, rules, type_, rams = appraiser.values, state.book.ramming, state.type[piece], []
    life *= 1 if type_.is_big else values.weights.price_of_rams
    for foe in (foe for foe in foes if state.alive[foe.piece]):
        if rules:
            worth_of = _worth_to_a_big_unit if type_.is_big else _worth_to_a_vehicle
            worth = worth_of(state, values, rules, piece, foe, life)
            for routine in type_.routines.get("rams", ()):
                case = Situation(routine, type_, victim_of(state, values, foe.piece), box=foe.box, life=life)
                worth += appraiser.worth(case)
            rams.append((worth, Ram(piece, foe.piece)))
        for routine in type_.routines.get("ramming", ()):
            for part in parts_of(state, foe.piece)[-1:]:
                case = Situation(routine, type_, victim_of(state, values, foe.piece), part, box=foe.box, life=life)
                worth = appraiser.worth(case) - _risk_to_its_rider(state, appraiser, piece, life)
                rams.append((worth, Ram(piece, foe.piece, part, routine.id)))
    return rams


def _risk_to_its_rider(state: OgreState, appraiser: Appraiser, piece: int, life: float) -> float:
    """None if the rider can get off first, or the plan is to crash with it aboard."""
    rider = state.rider[piece]
    if not rider or appraiser.plan.get("rides") == "crash" or landings(state, rider):
        return 0
    loot = attack_of(state, rider) * appraiser.box_bonus[state.type[rider]]
    return life * 0.4 * appraiser.values.of(state, rider) + loot


def boxes_lost(state: OgreState, ram: Ram) -> int:
    """By the big unit that makes it."""
    rules, victim = state.book.ramming, state.type[ram.target]
    if ram.rule or not rules or victim.has_squads:
        return 0
    if victim.is_big:
        return ramming.recoil(rules, state.type[ram.piece], victim)
    return ramming.treads_to_ram(state, ram.target)


def hexes_after(state: OgreState, ram: Ram, way_in: ramming.Approach) -> int:
    """Where the big unit that makes it could end its move."""
    there, type_, boxes = state.hex[ram.target], state.type[ram.piece], state.boxes[ram.piece]
    if state.type[ram.target].is_big:
        return 1 << (there if way_in.via == OFF_MAP else way_in.via)
    # The boxes that it loses may slow this very move.
    slowing = type_.moves[boxes] - type_.moves[max(0, boxes - boxes_lost(state, ram))]
    left = max(0, state.ticks_left(ram.piece) - way_in.cost - slowing * state.book.board.point)
    return type_.mobility.reachable(there, left, state.blocked_for(state.team[ram.piece])).hexes


def _worth_to_a_vehicle(state: OgreState, values: Values, rules: RamRules, piece: int, foe: Foe, life: float) -> float:
    """It does not survive."""
    other, left, price = foe.key.type, state.boxes[foe.piece], life * values.of(state, piece)
    if other.is_big:
        boxes = ramming.treads_to_ram(state, piece)
        is_decisive = boxes >= left > 0 and other.id in values.hunted
        return (values.weights.goal if is_decisive else min(boxes, left) * foe.box) - price
    share = values.harm_share(ramming.hover_attack(rules, state.type[piece]), other.defense, other)
    return share * values.of(state, foe.piece) - price


def _worth_to_a_big_unit(state: OgreState, values: Values, rules: RamRules, piece: int, foe: Foe, life: float) -> float:
    own, other, target = state.type[piece], foe.key.type, foe.piece
    weights, faces = values.weights, state.book.table.die
    if other.has_squads:
        # One that does no harm is made only to get through.
        return values.units[other] if ramming.crushes_infantry(state, piece, target) else -0.01
    if other.is_big:
        dealt = min(state.boxes[target], own.ram.dice * (faces + 1) / 2)
        price = _price(values, state.boxes[piece], ramming.recoil(rules, own, other))
        is_decisive = dealt == state.boxes[target] > 0 and other.id in values.hunted
        return dealt * foe.box + (weights.goal / 2 if is_decisive else 0) - price
    spared = 0 if ramming.is_crushed(state, target) else len(rules.disables) / faces
    worth = values.of(state, target) * (1 - weights.disabling / 2 if state.disabled[target] else 1)
    price = _price(values, state.boxes[piece], ramming.treads_to_ram(state, target))
    return worth * (1 - spared * (1 - weights.disabling)) - price


def _price(values: Values, left: int, boxes: int) -> float:
    """Its last boxes are the dearest."""
    if not values.weights.looks_ahead:
        return 0
    if boxes >= left:
        return values.weights.goal * 0.9
    return values.weights.price_of_rams * boxes * values.weights.own_box * (1 + 8 / left)
