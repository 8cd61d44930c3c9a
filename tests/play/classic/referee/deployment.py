"""Purchases, the forces that take the field, and where they set up."""

from collections import Counter

from tests.play.classic.referee.table import Piece, require


def buy(table, event):
    require(table.phase.do == "setup", "it is too late to buy")
    purchase = table.battle.forces[event["side"]].buy[event["purchase"]]
    basket = table.bought.setdefault((event["side"], event["purchase"]), Counter())
    basket[event["of"]] += 1
    require(event["of"] in purchase.from_, "that is not for sale")
    require(basket[event["of"]] <= purchase.most.get(event["of"], basket[event["of"]]), "too many are bought")
    require(sum(table.game.units[id_].points * n for id_, n in basket.items()) <= purchase.points, "it is over budget")


def field(table, event):
    require(table.phase.do == "setup" and event["piece"] not in table.pieces, "this piece comes from nowhere")
    piece = Piece(table.game, event["piece"], table.game.units[event["of"]], event["side"], event["due"])
    force = table.battle.forces[piece.side]
    require(not event["pool"] or piece.unit.id in force.pool, "it is not in the pool")
    if event["pool"]:
        piece.status, piece.steps = "lost", 0
    elif piece.unit.id in force.reduced:
        piece.steps -= 1
    require(event["steps"] == piece.steps, f"it starts with {piece.steps} steps")
    table.pieces[piece.id] = piece


def choose_entry(table, event):
    force = table.battle.forces[event["of"]]
    require(event["side"] == force.entry_chosen_by, "another side chooses the entry")
    require(event["zone"] in force.enters and event["of"] not in table.entry, "that is no entry to choose")
    table.entry[event["of"]] = [event["zone"]]


def place(table, event):
    piece, hex_ = _to_set_up(table, event), event["hex"]
    if not _is_pinned(table, piece, hex_):
        placed = [other for other in table.on_the_map if not _is_pinned(table, other, other.hex)]
        rank = table.order.index
        require(all(rank(other.side) >= rank(piece.side) for other in placed), "sides set up in reverse order")
        require(hex_ in _places(table, piece), "it cannot set up there")
    table.put(piece, hex_)


def leave_out(table, event):
    piece = _to_set_up(table, event)
    require(not _places(table, piece), "it has room to set up")
    table.remove(piece, "left out")


def _to_set_up(table, event):
    piece = table.piece(event["piece"])
    require(table.phase.do == "setup" and piece.status == "waiting" and not piece.due, "this piece does not set up")
    return piece


def _is_pinned(table, piece, hex_):
    return any(
        table.ground.name(spot.hex) == hex_ for spot in table.battle.forces[piece.side].at.get(piece.unit.id, ())
    )


def _places(table, piece):
    force, ground = table.battle.forces[piece.side], table.ground
    hexes = ground.zone(*force.setup) if force.setup or force.enters else ground.hexes
    is_first = not any(other.unit is piece.unit and other.side == piece.side for other in table.on_the_map)
    if is_first and piece.unit.id in force.within:
        hexes = ground.zone(force.within[piece.unit.id])
    free = hexes - table.enemy_hexes(piece.side)
    return {hex_ for hex_ in free if ground.may_stand(piece, hex_) and table.has_room(piece, hex_)}


def check_complete(table):
    for side, force in table.battle.forces.items():
        pieces = [piece for piece in table.pieces.values() if piece.side == side]
        listed = Counter({(id_, 0): number for id_, number in force.units.items()})
        for index in range(len(force.buy)):
            listed.update({(id_, 0): number for id_, number in table.bought.get((side, index), {}).items()})
        for arrival in force.arrives:
            listed.update({(id_, arrival.turn): number for id_, number in arrival.units.items()})
        require(Counter((p.unit.id, p.due) for p in pieces) == listed, f"{side} does not field what the scenario lists")
        require({p.unit.id for p in pieces if p.status == "lost"} == set(force.pool), "the pool is not as listed")
        for id_, spots in force.at.items():
            for spot in spots:
                there = sum(piece.unit.id == id_ and piece.hex == table.ground.name(spot.hex) for piece in pieces)
                require(there >= spot.number, f"{id_} must start in {spot.hex}")
        require(force.enters or all(p.due or p.status != "waiting" for p in pieces), "a piece was never set up")
        require(not force.entry_chosen_by or side in table.entry, "no entry was chosen")
        for limit in force.limits:
            _check_limit(table, limit, pieces)


def _check_limit(table, limit, pieces):
    inside = [piece for piece in pieces if piece.hex in table.ground.zone(limit.zone) and piece.is_among(limit.who)]
    totals = {
        "attack": sum(piece.printed(table.attack_stat) for piece in inside),
        "units": len(inside),
        "points": sum(piece.unit.points or 0 for piece in inside),
    }
    for measure, total in totals.items():
        most = getattr(limit, measure)
        require(most is None or total <= most, f"{limit.zone} is over its limit of {measure}")


READERS = {"buy": buy, "field": field, "choose_entry": choose_entry, "place": place, "leave_out": leave_out}
