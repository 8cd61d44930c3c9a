"""Purchases, the forces that take the field, and where they set up."""

from collections import Counter

from tests.play.ogre.referee.ground import is_one_of
from tests.play.ogre.referee.table import FoulError, Piece, require


def buy(table, event):
    require(table.phase == "setup", "it is too late to buy")
    purchases = table.battle.forces[event["side"]].buy
    require(event["purchase"] < len(purchases), "this side has no such purchase")
    purchase = purchases[event["purchase"]]
    basket = table.bought.setdefault((event["side"], event["purchase"]), Counter())
    basket[event["of"]] += 1
    require(event["of"] in purchase.from_, "that is not for sale")
    require(basket[event["of"]] <= purchase.most.get(event["of"], basket[event["of"]]), "too many are bought")
    require(sum(table.units[id_].points * n for id_, n in basket.items()) <= purchase.points, "it is over budget")


def field(table, event):
    require(table.phase == "setup" and event["piece"] not in table.pieces, "this piece comes from nowhere")
    piece = Piece(event["piece"], table.units[event["of"]], event["side"], event["squads"], event["due"])
    for path, lost in table.battle.forces[piece.side].lost.items():
        record, _, line = path.partition(".")
        if record == piece.unit.id:
            piece.boxes[line] = max(0, piece.boxes[line] - lost)
    table.pieces[piece.id] = piece


def choose_entry(table, event):
    force = table.battle.forces[event["of"]]
    require(event["side"] == force.entry_chosen_by, "another side chooses the entry")
    require(event["zone"] in force.enters and event["of"] not in table.entry, "that is no entry to choose")
    table.entry[event["of"]] = [event["zone"]]


def place(table, event):
    piece = table.actor(event["piece"], "setup")
    require(piece.status == "waiting" and not piece.due, "this piece does not set up")
    rank, placed = table.order.index, _set_up_freely(table)
    piece.status, piece.hex = "on the map", event["hex"]
    if not _is_pinned(table, piece):
        require(all(rank(other.side) >= rank(piece.side) for other in placed), "sides set up in reverse order")
        _check_place(table, piece)


def _check_place(table, piece):
    force = table.battle.forces[piece.side]
    zones = [*force.setup]
    is_first = sum(other.unit is piece.unit for other in _set_up_freely(table) if other.side == piece.side) == 1
    if is_first and piece.unit.id in force.within:
        zones = [force.within[piece.unit.id]]
    require(piece.hex in table.ground.zone(*zones) or not (zones or force.enters), "it sets up outside its zone")
    require(table.ground.may_stand(piece.unit, piece.hex), "it cannot stand there")
    require(not table.enemies_at(piece.hex, piece.side), "it sets up on an enemy")
    table.check_stacking(piece.hex, piece.side)


def leave_out(table, event):
    """Only a piece that has no room left stays out of the game."""
    piece = table.actor(event["piece"], "setup")
    force = table.battle.forces[piece.side]
    for hex_ in () if piece.carrier else table.ground.zone(*force.setup):
        piece.status, piece.hex = "on the map", hex_
        try:
            _check_place(table, piece)
            _check_limits(table, piece.side)
        except FoulError:
            continue
        raise FoulError(f"it has room in {hex_}")
    piece.status, piece.hex = "left out", None


def _set_up_freely(table):
    return [piece for piece in table.pieces.values() if piece.hex and not _is_pinned(table, piece)]


def _is_pinned(table, piece):
    return any(str(spot.hex) == piece.hex for spot in table.battle.forces[piece.side].at.get(piece.unit.id, ()))


def check_complete(table):
    for side, force in table.battle.forces.items():
        pieces = [piece for piece in table.pieces.values() if piece.side == side]
        _check_numbers(table, side, force, pieces)
        for id_, spots in force.at.items():
            for spot in spots:
                there = sum(p.units(p.squads) for p in pieces if p.unit.id == id_ and p.hex == str(spot.hex))
                require(there >= spot.number, f"{id_} must start in {spot.hex}")
        _check_limits(table, side)
        if not force.enters:
            require(all(piece.due or piece.status != "waiting" for piece in pieces), "a piece was never set up")
        require(not force.entry_chosen_by or side in table.entry, "no entry was chosen")


def _check_numbers(table, side, force, pieces):
    listed = Counter({(id_, 0): number for id_, number in force.units.items()})
    for index in range(len(force.buy)):
        listed.update({(id_, 0): number for id_, number in table.bought.get((side, index), {}).items()})
    for arrival in force.arrives:
        listed.update({(id_, arrival.turn): number for id_, number in arrival.units.items()})
    squads = Counter({key: n * (getattr(table.units[key[0]], "strength", 1) or 1) for key, n in listed.items()})
    for piece in pieces:
        squads[piece.unit.id, piece.due] -= piece.squads
    require(not any(squads.values()), f"{side} does not field what the scenario lists")


def _check_limits(table, side):
    for limit in table.battle.forces[side].limits:
        _check_limit(table, limit, [piece for piece in table.pieces.values() if piece.side == side])


def _check_limit(table, limit, pieces):
    zone = table.ground.zone(limit.zone)
    inside = [p for p in pieces if (p.carrier or p).hex in zone and (not limit.who or is_one_of(p.unit, limit.who))]
    totals = {
        "attack": sum(piece.attack for piece in inside),
        "units": sum(piece.units(piece.squads) for piece in inside),
        "points": sum(piece.units(piece.squads) * (piece.unit.points or 0) for piece in inside),
    }
    for measure, total in totals.items():
        most = getattr(limit, measure)
        require(most is None or total <= most, f"{limit.zone} is over its limit of {measure}")


READERS = {"buy": buy, "field": field, "choose_entry": choose_entry, "place": place, "leave_out": leave_out}
