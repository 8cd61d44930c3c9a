"""What a result does, item by item, and the advance after it. Each reads from the log the events that are owed."""

from collections import Counter

from tests.play.classic.referee import conditions, retreats
from tests.play.classic.referee.table import require

_OTHER = {"attacker": "defender", "defender": "attacker"}


class Outcome:
    def __init__(self, table, attack, defenders):
        self.table, self.units = table, {"attacker": attack.close, "defender": defenders}
        self.sides = {"attacker": table.side, "defender": defenders[0].side}
        self.strength_lost = Counter()
        self.withdrawn = set()  # those that have retreated or been displaced

    def standing(self, role):
        return [piece for piece in self.units[role] if piece.hex]

    def do(self, item):
        if item.eliminate:
            while left := self.standing(item.eliminate):
                self.lose(item.eliminate, left, is_whole=True)
        elif item.match:
            role = item.match
            while self.standing(role) and self.strength_lost[role] < self.strength_lost[_OTHER[role]]:
                self.lose(role, self.standing(role))
        elif item.retreat:
            self._retreat(item.retreat, item.hexes)
        else:
            left = self.standing(item.lose_step)
            for _ in left[:] if item.each else left[:1]:
                left.remove(self.lose(item.lose_step, left))

    def lose(self, role, candidates, *, is_whole=False):
        """One of them loses a step, or all its steps."""
        table = self.table
        event = table.take("lose_step", "destroy")
        piece = table.piece(event["piece"])
        require(piece in candidates, "the loss is another unit's")
        before, piece.steps = piece.face, 0 if is_whole else piece.steps - 1
        if piece.steps:
            require(event["event"] == "lose_step" and event["steps"] == piece.steps, f"it has {piece.steps} steps left")
        else:
            require(event["event"] == "destroy" and event["hex"] == piece.hex, f"it is eliminated in {piece.hex}")
            table.kills.append((piece, self.sides[_OTHER[role]]))
            table.remove(piece, "lost")
        falls = {stat: max(0, figure - piece.printed(stat)) for stat, figure in before.items()}
        table.losses.update({(piece.side, stat): fall for stat, fall in falls.items()})
        self.strength_lost[role] += falls.get(table.attack_stat if role == "attacker" else table.defense_stat, 0)
        return piece

    def _retreat(self, role, hexes):
        table, waiting = self.table, self.standing(role)
        while waiting:
            event = table.take("retreat", "blocked")
            piece = table.piece(event["piece"])
            require(piece in waiting and not event.get("displaced"), "it is not this unit that must retreat")
            waiting.remove(piece)
            retreat = retreats.Retreat(table, piece, hexes, waiting)
            if event["event"] == "blocked":
                require(not retreat.paths(), "it has a path of retreat")
                self.lose(role, [piece], is_whole=table.play.retreat.if_blocked == "eliminate")
                continue
            self.withdrawn.update(retreat.follow(event["path"]))
            for _ in range(min(retreat.zones_entered(event["path"]), piece.steps)):
                self.lose(role, [piece])


def apply(table, attack, defenders, result):
    outcome = Outcome(table, attack, defenders)
    for item in result.do:
        outcome.do(item)
    conditions.read_losses(table)
    _advance(table, attack, [piece for piece in outcome.standing("attacker") if piece not in outcome.withdrawn])


def _advance(table, attack, victors):
    empty = [hex_ for hex_ in attack.hexes if not table.at(hex_)]
    while table.upcoming.get("event") == "advance":
        event = table.take()
        piece, there = table.piece(event["piece"]), event["path"][-1]
        require(piece in victors and piece.printed("move"), "this unit may not advance")
        require(event["path"] == [piece.hex, there] and there in empty, "an advance is one step into an emptied hex")
        require(table.ground.can_step(piece, piece.hex, there), "it cannot step there")
        is_few = table.play.advance == "all" or len(table.at(there)) < table.play.advance
        require(is_few and table.has_room(piece, there), "too many advance")
        victors.remove(piece)
        table.put(piece, there)
