"""Moves: onto the map, across it and off it."""

from tests.play.classic.referee.conditions import conditions_of
from tests.play.classic.referee.table import require

OFF = "off the map"


class Mover:
    """One piece's move, with the enemy standing as it does now."""

    def __init__(self, table, piece):
        self.table, self.piece = table, piece
        self.enemies, self.zones = table.enemy_hexes(piece.side), table.enemy_zones(piece.side)
        had = conditions_of(table, piece)
        self.points = max(1, piece.printed("move") + sum(condition.move_by for condition in had))
        self.most_steps = min((one.move_at_most for one in had if one.move_at_most is not None), default=None)

    def fault(self, path):
        """What is wrong with going so far, if anything. The path leaves out where it starts, and may end in OFF."""
        if not self.piece.printed("move"):
            return "it has no Move"
        if self.most_steps is not None and len(path) > self.most_steps:
            return "it goes too many hexes"
        spent, here = 0, self.piece.hex
        for index, there in enumerate(path):
            if fault := self._zone_fault(here, there, index) or self._step_fault(here, there):
                return fault
            spent += 1 if here is None or there == OFF else self.table.ground.cost(self.piece, here, there)
            here = there
        return "it has too little Move" if spent > self.points and len(path) > 1 else None

    def _zone_fault(self, here, there, index):
        if here not in self.zones:
            return None
        if index:
            return "it moves on from an enemy ZOC"
        leave = self.table.play.zones_of_control.leave
        is_held = leave == "never" or (leave == "not_into_another" and there in self.zones)
        return "it may not leave an enemy ZOC so" if is_held else None

    def _step_fault(self, here, there):
        ground, along = self.table.ground, self.table.phase.rules.along
        if along and not any(route.id in along for route in ground.routes(here, there)):
            return "it leaves the route"
        if there in self.enemies:
            return "it enters an enemy's hex"
        if here is None:
            return None if there in self.entries() else "it cannot enter there"
        if there == OFF:
            return None if here in self.exits() else "it has no exit there"
        return None if ground.can_step(self.piece, here, there) else f"there is no way from {here} to {there}"

    def entries(self):
        piece, table = self.piece, self.table
        force = table.battle.forces[piece.side]
        zones = table.entry.get(piece.side, force.enters)
        if piece.due:
            zones = [
                z for one in force.arrives if one.turn == piece.due and piece.unit.id in one.units for z in one.enters
            ]
        hexes = table.ground.zone(*zones) if piece.due <= table.turn else ()
        return {hex_ for hex_ in hexes if table.ground.may_stand(piece, hex_)}

    def exits(self):
        battle, team = self.table.battle, self.table.team(self.piece.side)
        deeds = [(goal, victory.side) for victory in battle.victory for goal in victory.all or [victory]]
        deeds += [(award, award.side) for award in (battle.victory_points.awards if battle.victory_points else ())]
        return self.table.ground.zone(*(deed.exit for deed, side in deeds if deed.exit and side in (None, *team)))

    def ends(self, path=()):
        """Every hex in which the move can end, and OFF if it can leave, by trying every path."""
        here = path[-1] if path else self.piece.hex
        if path and (here == OFF or self.table.has_room(self.piece, here)):
            yield here
        if here != OFF:
            for there in [*self.table.ground.around[here], OFF] if here else self.entries():
                if there not in (self.piece.hex, *path) and not self.fault((*path, there)):
                    yield from self.ends((*path, there))


def move(table, event):
    piece, path = table.actor(event["piece"], "move"), event["path"]
    require(piece.is_in_play, "it is out of play")
    if piece.hex:
        require(path[0] == piece.hex, "it starts somewhere else")
        path = path[1:]
    require(path, "it goes nowhere")
    if table.upcoming.get("event") == "exit" and table.upcoming["piece"] == piece.id:
        _leave(table, piece, path, table.take())
        return
    _go(table, piece, path)
    require(table.has_room(piece, path[-1]), "it stops in a full hex")
    table.put(piece, *path)


def exit_(table, event):
    piece = table.actor(event["piece"], "move")
    require(piece.hex, "it is not on the map")
    _leave(table, piece, [], event)


def _leave(table, piece, path, event):
    _go(table, piece, [*path, OFF])
    if path:
        table.put(piece, *path)
    require(event["hex"] == piece.hex, "it leaves from somewhere else")
    table.exits.append((piece, piece.hex))
    table.remove(piece, "gone")


def _go(table, piece, path):
    fault = Mover(table, piece).fault(path)
    require(not fault, fault)
    table.phase.done.add(piece)
    table.tired.add(piece)


def is_any_move_open(table):
    pieces = [piece for piece in table.pieces.values() if piece.is_in_play and table.may_act(piece)]
    return any(next(Mover(table, piece).ends(), None) for piece in pieces)


READERS = {"move": move, "exit": exit_}
