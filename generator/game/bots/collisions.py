"""A piece and the foes that it could drive into -> the ram that is worth most."""

from typing import NamedTuple

from generator.game.bots.outlook import Foe
from generator.game.bots.specials import Appraiser, Situation
from generator.game.bots.values import Values
from generator.game.engine import ramming
from generator.game.engine.actions import Ram
from generator.game.engine.board import OFF_MAP
from generator.game.engine.harm import parts_of
from generator.game.engine.moving import ticks_left
from generator.game.engine.state import Piece, State
from generator.pack.model.combat import Ramming


class PricedRam(NamedTuple):
    worth: float
    ram: Ram


def best_ram(
    state: State,
    appraiser: Appraiser,
    piece: Piece,
    foes: list[Foe],
    life: float,
    pull: list[float] | None = None,
    otherwise: int = OFF_MAP,
) -> PricedRam | None:
    """None unless one is worth something. `life` is the share of its worth that the piece has left to give.

    A big unit drives on afterward, so it loses only what its `pull` would have gained by going to `otherwise`.
    """
    best, most = None, 0.0
    for worth, ram in _rams(state, appraiser, piece, foes, life):
        if worth > most and ramming.may_ram(state, ram) and (way_in := ramming.approach(state, piece, ram.target)):
            if pull and otherwise != OFF_MAP:
                worth -= _ground_lost(state, ram, way_in.cost, pull, otherwise)
            if worth > most:
                best, most = ram, worth
    return PricedRam(most, best) if best else None


def _rams(state: State, appraiser: Appraiser, piece: Piece, foes: list[Foe], life: float) -> list[tuple[float, Ram]]:
    """Each with its worth, whether or not it is allowed."""
    values, rules, rams = appraiser.values, state.book.combat.ramming, []
    for foe in foes:
        target = foe.piece
        if not target.alive:
            continue
        if rules:
            rams.append((_usual_worth(state, values, rules, piece, foe, life), Ram(piece, target)))
        for routine in piece.type.routines.get("ramming", ()):
            for part in parts_of(target)[-1:]:
                worth = appraiser.worth(Situation(routine, piece.type, target, part, box=foe.box, life=life))
                if piece.rider:
                    worth -= life * 0.4 * values.of(piece.rider)
                rams.append((worth, Ram(piece, target, part, routine)))
    return rams


def _ground_lost(state: State, ram: Ram, cost: int, pull: list[float], otherwise: int) -> float:
    board, there = state.book.board, ram.target.hex
    onward = 0 if ram.target.type.is_big else (ticks_left(state, ram.piece) - cost) / board.point
    pace = max(pull[hex_] for hex_ in board.around[there] if hex_ != OFF_MAP) - pull[there]
    return max(0, pull[otherwise] - pull[there] - onward * max(0, pace))


def _usual_worth(state: State, values: Values, rules: Ramming, piece: Piece, foe: Foe, life: float) -> float:
    target, weights, faces = foe.piece, values.weights, state.book.combat.die
    if not piece.type.is_big:
        if target.type.is_big:
            boxes = ramming.treads_to_ram(rules, piece)
            is_decisive = boxes >= target.boxes > 0 and target.type.id in values.hunted
            return (weights.goal if is_decisive else min(boxes, target.boxes) * foe.box) - life * values.of(piece)
        share = values.harm_share(ramming.hover_attack(rules, piece), target.type.defense, target.type)
        return share * values.of(target) - life * values.of(piece)
    if target.type.has_squads:
        return values.units[target.type] if ramming.crushes_infantry(piece, target) else 0.01
    if target.type.is_big:
        dealt = min(target.boxes, ramming.ram_dice(rules, piece) * (faces + 1) / 2)
        price = _price(values, piece, ramming.recoil(rules, piece, target))
        is_decisive = dealt == target.boxes > 0 and target.type.id in values.hunted
        return dealt * foe.box + (weights.goal / 2 if is_decisive else 0) - price
    spared = 0 if ramming.is_crushed(rules, target) else sum(map(rules.disables.covers, range(1, faces + 1))) / faces
    worth = values.of(target) * (1 - weights.disabling / 2 if target.disabled else 1)
    price = _price(values, piece, ramming.treads_to_ram(rules, target))
    return worth * (1 - spared * (1 - weights.disabling)) - price


def _price(values: Values, piece: Piece, boxes: int) -> float:
    """Its last boxes are the dearest."""
    if not values.weights.looks_ahead:
        return 0
    if boxes >= piece.boxes:
        return values.weights.goal * 0.9
    return boxes * values.weights.own_box * (1 + 8 / piece.boxes)
