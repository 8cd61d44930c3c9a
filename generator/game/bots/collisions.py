"""A piece and the foes that it could drive into -> the ram that is worth most."""

from generator.game.bots.outlook import Foe
from generator.game.bots.specials import Appraiser, Situation
from generator.game.bots.values import Values
from generator.game.engine.actions import Ram
from generator.game.engine.board import OFF_MAP
from generator.game.engine.harm import parts_of
from generator.game.engine.moving import ticks_left
from generator.game.engine.ramming import approach, crushes_infantry, is_crushed, may_ram, treads_to_ram
from generator.game.engine.state import Piece, State
from generator.game.terrain import value_for
from generator.pack.model.combat import Ramming


def best_ram(
    state: State,
    appraiser: Appraiser,
    values: Values,
    piece: Piece,
    foes: list[Foe],
    life: float,
    pull: list[float] | None = None,
    otherwise: int = OFF_MAP,
) -> tuple[float, Ram] | None:
    """`life` is the share of its worth that the piece has left to give.

    A big unit drives on afterward, so it loses only what its `pull` would have gained by going to `otherwise`.
    """
    rules, options = state.book.combat.ramming, []
    for foe in foes:
        target = foe.piece
        if not target.alive:
            continue
        if rules:
            options.append((_usual_worth(state, values, rules, piece, foe, life), Ram(piece, target)))
        for routine in piece.type.routines.get("ramming", ()):
            for part in parts_of(target)[-1:]:
                worth = appraiser.worth(Situation(routine, piece.type, target, part, box=foe.box, life=life))
                options.append(
                    (
                        worth - (life * 0.4 * values.of(piece.rider) if piece.rider else 0),
                        Ram(piece, target, part, routine),
                    )
                )
    best = None
    for worth, ram in options:
        if worth > (best[0] if best else 0) and may_ram(state, ram) and (way_in := approach(state, piece, ram.target)):
            if pull and otherwise != OFF_MAP:
                onward = (
                    0 if ram.target.type.is_big else (ticks_left(state, piece) - way_in.cost) / state.book.board.point
                )
                pace = (
                    max(pull[hex_] for hex_ in state.book.board.around[ram.target.hex] if hex_ != OFF_MAP)
                    - pull[ram.target.hex]
                )
                worth -= max(0, pull[otherwise] - pull[ram.target.hex] - onward * max(0, pace))
            if worth > (best[0] if best else 0):
                best = worth, ram
    return best


def _usual_worth(state: State, values: Values, rules: Ramming, piece: Piece, foe: Foe, life: float) -> float:
    target, weights, faces = foe.piece, values.weights, state.book.combat.die
    if not piece.type.is_big:
        if target.type.is_big:
            boxes = treads_to_ram(rules, piece)
            is_decisive = boxes >= target.boxes > 0 and target.type.id in values.hunted
            return (weights.goal if is_decisive else min(boxes, target.boxes) * foe.box) - life * values.of(piece)
        attack = rules.hover_attack * (piece.type.ways[0].attack if piece.type.ways else 0)
        defense = getattr(target.type.unit, "defense", 0) or 0
        return values.harm_share(attack, defense, target.type) * values.of(target) - life * values.of(piece)
    if target.type.has_squads:
        return values.units[target.type] if crushes_infantry(piece, target) else 0.01
    if target.type.is_big:
        size, other = (value_for(rules.dice, one.type.unit) or 0 for one in (piece, target))
        dealt = min(target.boxes, size * (faces + 1) / 2)
        price = _price(values, piece, rules.recoil_from_larger if other > size else rules.recoil)
        is_decisive = dealt == target.boxes > 0 and target.type.id in values.hunted
        return dealt * foe.box + (weights.goal / 2 if is_decisive else 0) - price
    spared = 0 if is_crushed(rules, target) else sum(map(rules.disables.covers, range(1, faces + 1))) / faces
    worth = values.of(target) * (1 - weights.disabling / 2 if target.disabled else 1)
    return worth * (1 - spared * (1 - weights.disabling)) - _price(values, piece, treads_to_ram(rules, target))


def _price(values: Values, piece: Piece, boxes: int) -> float:
    """Its last boxes are the dearest."""
    if not values.weights.looks_ahead:
        return 0
    if boxes >= piece.boxes:
        return values.weights.goal * 0.9
    return boxes * values.weights.own_box * (1 + 8 / piece.boxes)
