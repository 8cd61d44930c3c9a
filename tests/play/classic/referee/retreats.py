"""The paths by which a unit may retreat, and the friends that it pushes aside."""

from tests.play.classic.referee.table import require


class Retreat:
    """Of one piece. The `waiting` have still to retreat from the same result."""

    def __init__(self, table, piece, hexes, waiting):
        self.table, self.piece, self.hexes, self.waiting = table, piece, hexes, waiting
        self.start = piece.hex
        self.enemies, self.zones = table.enemy_hexes(piece.side), table.enemy_zones(piece.side)

    def zones_entered(self, path):
        return sum(hex_ in self.zones for hex_ in path[1:])

    def paths(self):
        """Those that may be picked."""
        table, ground, rules = self.table, self.table.ground, self.table.play.retreat
        closed = self.enemies | (self.zones if rules.into_zones == "never" else set())
        paths = [[self.start]] if self.piece.printed("move") else []
        for distance in range(1, self.hexes + 1):
            paths = [
                [*path, hex_]
                for path in paths
                for hex_ in self._steps(self.piece, path[-1], closed)
                if ground.distance(self.start, hex_) == distance
            ]
        usable = [path for path in paths if table.has_room(self.piece, path[-1])]
        if not usable and rules.displace:
            usable = [path for path in paths if any(self._pushes(path[-1], {self.start}))]
        fewest = min(map(self.zones_entered, usable), default=0)
        return [path for path in usable if self.zones_entered(path) == fewest]

    def _steps(self, piece, here, closed):
        ground = self.table.ground
        return [hex_ for hex_ in ground.around[here] if hex_ not in closed and ground.can_step(piece, here, hex_)]

    def _pushes(self, full, left):
        """Each friend that can be pushed out of a full hex, with where to. No unit may go to the hexes `left`."""
        left = left | {full}
        for friend in self.table.at(full):
            if friend not in self.waiting and friend.printed("move"):
                hexes = self._steps(friend, full, self.enemies | self.zones | left)
                roomy = [hex_ for hex_ in hexes if self.table.has_room(friend, hex_)]
                yield from ((friend, hex_) for hex_ in roomy or hexes if roomy or any(self._pushes(hex_, left)))

    def follow(self, path):
        """Moves the piece, reads its chain from the log, and returns all that have moved."""
        table = self.table
        require(path in self.paths(), "it may not retreat by that path")
        moved, left = [self.piece], {self.start}
        while not table.has_room(moved[-1], here := path[-1]):
            allowed = list(self._pushes(here, left))
            table.put(moved[-1], *path[1:])
            event = table.take("retreat")
            friend, path = table.piece(event["piece"]), event["path"]
            is_a_push = event.get("displaced") and path == [here, path[-1]]
            require(is_a_push and (friend, path[-1]) in allowed, "no friend may be displaced so")
            table.phase.displaced.add(friend)
            moved.append(friend)
            left.add(here)
        table.put(moved[-1], *path[1:])
        return moved
