"""Hexes as the log writes them ("0405"), and what the map's terrain does."""

from itertools import pairwise


def is_one_of(unit, words):
    return any(word in words for word in (unit.id, *unit.tags, unit.kind))


def entry_for(unit, by_unit, default=None):
    """The most particular entry that fits."""
    return next((by_unit[word] for word in (unit.id, *unit.tags, unit.kind, "other") if word in by_unit), default)


class Ground:
    def __init__(self, game, map_):
        self.map = map_
        self.hexes = {f"{c:02}{r:02}" for c in range(1, map_.columns + 1) for r in range(1, map_.rows + 1)}
        self.in_hex, self.on_side, self.along = {}, {}, {}
        for id_, hexes in map_.hexes.items():
            for hex_ in hexes:
                self.in_hex.setdefault(str(hex_), []).append(game.terrain[id_])
        for id_, sides in map_.hexsides.items():
            for side in sides:
                self.on_side.setdefault(frozenset(map(str, side)), []).append(game.terrain[id_])
        for id_, paths in map_.routes.items():
            for path in paths:
                for step in pairwise(path):
                    self.along.setdefault(frozenset(map(str, step)), []).append(game.terrain[id_])
        self.zones = {}

    def distance(self, here, there):
        """Measured in columns across and half hexes down."""
        across = abs(int(here[:2]) - int(there[:2]))
        down = abs(self._depth(here) - self._depth(there))
        return across + max(0, (down - across) // 2)

    def _depth(self, hex_):
        is_high = (int(hex_[:2]) % 2 == 0) == (self.map.high_columns == "even")
        return 2 * int(hex_[2:]) - (1 if is_high else 0)

    def zone(self, *ids):
        for id_ in ids:
            if id_ not in self.zones:
                self.zones[id_] = self._hexes_of(self.map.zones[id_])
        return set().union(*(self.zones[id_] for id_ in ids))

    def _hexes_of(self, zone):
        hexes = {str(hex_) for hex_ in zone.hexes}
        if zone.rows or zone.columns or zone.around or not zone.hexes:
            hexes |= {
                hex_
                for hex_ in self.hexes
                if (not zone.rows or zone.rows.covers(int(hex_[2:])))
                and (not zone.columns or zone.columns.covers(int(hex_[:2])))
                and (not zone.around or self.distance(str(zone.around), hex_) <= zone.radius)
            }
        return hexes - self.zone(*zone.except_)

    def may_stand(self, unit, hex_):
        """A road lets a unit into a hex that would bar it."""
        if hex_ not in self.hexes:
            return False
        roads = [road for step, roads in self.along.items() if hex_ in step for road in roads]
        return not _bars(unit, self.in_hex.get(hex_, ())) or any(not _bars(unit, [road]) for road in roads)

    def cost(self, unit, here, there):
        """Of one step, or None if it cannot be taken."""
        if there not in self.hexes or self.distance(here, there) != 1:
            return None
        step = frozenset((here, there))
        inside, between = self.in_hex.get(there, []), self.on_side.get(step, [])
        roads = [road for road in self.along.get(step, ()) if not _bars(unit, [road])]
        if not self.may_stand(unit, there) or (not roads and _bars(unit, between)):
            return None
        tolls = [toll for road in roads if (toll := entry_for(unit, road.cost))]
        if tolls:
            return min(tolls)
        hex_cost = max((cost for terrain in inside if (cost := entry_for(unit, terrain.cost))), default=1)
        return hex_cost if roads else hex_cost + sum(entry_for(unit, terrain.cost, 0) for terrain in between)

    def defense(self, unit, hex_, printed):
        covers = [cover for terrain in self.in_hex.get(hex_, ()) if (cover := entry_for(unit, terrain.defense))]
        return max((max(printed * cover.times + cover.plus, min(printed, 1)) for cover in covers), default=printed)


def _bars(unit, terrains):
    return any(terrain.barrier and not is_one_of(unit, terrain.open_to) for terrain in terrains)
