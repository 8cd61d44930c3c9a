"""A result makes damage owed. Damage is legal only if it is owed, and nobody acts until it is paid."""

from tests.play.ogre.referee import special
from tests.play.ogre.referee.table import require


def owe_result(table, target, part, result, attack):
    if result == "X" and part:
        owe_boxes(table, target, part, attack if part == "track" else 1)
    elif result == "X":
        table.owed += [[{"event": "destroy", "piece": piece.id}] for piece in table.group_of(target)]
    elif result == "D" and target.is_infantry:
        owe_squad(table, table.group_of(target))
    elif result == "D" and target.unit.kind not in ("giant", "structure"):
        table.owed.append([{"event": "destroy" if target.is_disabled else "disable", "piece": target.id}])


def owe_squad(table, group):
    table.owed.append([{"event": "lose_squad" if p.squads > 1 else "destroy", "piece": p.id} for p in group])


def owe_boxes(table, piece, part, boxes):
    if boxes := min(boxes, piece.boxes[part]):
        table.owed.append([{"event": "cross_off", "piece": piece.id, "part": part, "boxes": boxes}])


def check_settled(table):
    require(not table.owed, f"this never happened: {table.owed}")
    require(not table.declared and not table.collision, "an attack was never resolved")
    for piece in table.pieces.values():
        if piece.status == "on the map":
            require(not piece.is_wrecked, f"{piece.id} has nothing left, yet stands")
        elif piece.status == "aboard":
            require(piece.carrier.is_in_play, f"{piece.id} rides in a wreck")


def _settle(table, event):
    for debt in table.owed:
        if any(way.items() <= event.items() for way in debt):
            table.owed.remove(debt)
            return
    require(special.can_cause(table, event), "nothing caused this")


def destroy(table, event):
    piece = table.piece(event["piece"])
    require(piece.status in ("on the map", "aboard"), "it is not there to destroy")
    has_lost_its_ride = piece.status == "aboard" and not piece.carrier.is_in_play
    if not piece.is_wrecked and not has_lost_its_ride:
        _settle(table, event)
    piece.status = "destroyed"
    table.losses.append((piece, piece.squads, table.opponents))
    table.owed = [debt for debt in table.owed if any(way["piece"] != piece.id for way in debt)]


def disable(table, event):
    _settle(table, event)
    table.standing(event["piece"]).turns_to_recover = 2


def recover(table, event):
    _settle(table, event)
    table.piece(event["piece"]).turns_to_recover = 0


def lose_squad(table, event):
    _settle(table, event)
    piece = table.standing(event["piece"])
    piece.squads -= 1
    require(piece.squads == event["squads"], "it has another number of squads left")
    table.losses.append((piece, 1, table.opponents))


def cross_off(table, event):
    piece, part = table.standing(event["piece"]), event["part"]
    _settle(table, event)
    piece.boxes[part] -= event["boxes"]
    require(piece.boxes[part] == event["left"] >= 0, "it has another number of boxes left")
    if piece.fired[part]:
        piece.fired[part] -= 1
    if part in piece.guns and (store := piece.guns[part].store):
        piece.boxes[store] = max(0, piece.boxes[store] - piece.unit.stores[store].lost_with_rack * event["boxes"])


READERS = {"destroy": destroy, "disable": disable, "recover": recover, "lose_squad": lose_squad, "cross_off": cross_off}
