"""Rally and replacements."""

from tests.play.classic.referee.conditions import has_supply
from tests.play.classic.referee.table import require


def _may_rally(table, piece):
    rules = table.play.rally
    is_ready = not (rules.rested and piece in table.tired) and (not rules.stat or rules.stat in piece.face)
    return piece.hex and piece.is_reduced and is_ready and piece.hex not in table.enemy_zones(piece.side)


def rally(table, event):
    piece, stat = table.actor(event["piece"], "rally"), table.play.rally.stat
    require(_may_rally(table, piece), "it may not rally")
    require(event["roll"] in (range(1, table.combat.die + 1) if stat else [None]), "the die cannot show that")
    require(event["rallied"] == (not stat or event["roll"] <= piece.printed(stat)), "the rally goes the other way")
    table.phase.done.add(piece)
    if event["rallied"]:
        _regain(piece, table.take("regain_step"))


def _regain(piece, event):
    piece.steps += 1
    require((event["piece"], event["steps"]) == (piece.id, piece.steps), f"{piece.id} now has {piece.steps} steps")


def _may_restore(table, piece):
    return piece.hex and piece.is_reduced and piece not in table.phase.cut_off


def _ways_back(table, piece):
    if piece.status != "lost":
        return set()
    team = table.team(piece.side)
    return {
        hex_
        for hex_ in table.ground.zone(*table.battle.forces[piece.side].replacements.enters)
        if table.control.get(hex_, piece.side) in team
        and table.has_room(piece, hex_)
        and table.ground.may_stand(piece, hex_)
        and has_supply(table, piece, hex_)
    }


def _spend_a_step(table, event):
    piece, given = table.actor(event["piece"], "replace"), table.battle.forces[table.side].replacements
    require(given and len(table.phase.done) < given.steps, "it has no replacement left")
    table.phase.done.add(piece)
    return piece


def restore(table, event):
    piece = _spend_a_step(table, event)
    require(_may_restore(table, piece), "it may not take a replacement")
    _regain(piece, event)


def bring_back(table, event):
    piece = _spend_a_step(table, event)
    require(event["hex"] in _ways_back(table, piece), "it may not return there")
    piece.steps = 1
    table.tired.add(piece)
    table.put(piece, event["hex"])


def may_any_rally(table):
    return any(table.may_act(piece) and _may_rally(table, piece) for piece in table.pieces.values())


def may_any_be_replaced(table):
    pieces = filter(table.may_act, table.pieces.values()) if table.battle.forces[table.side].replacements else ()
    return any(_may_restore(table, piece) or _ways_back(table, piece) for piece in pieces)


READERS = {"rally": rally, "regain_step": restore, "bring_back": bring_back}
