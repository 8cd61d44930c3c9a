"""Hexes as the log writes them ("0405" or "D5"), and what the map's terrain does."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import pairwise, product


def entry_for(piece, by_unit, default=None):
    """The most particular entry that fits."""
    return next((by_unit[word] for word in (*piece.words, "other") if word in by_unit), default)


class Ground:
    def __init__(self, game, map_):
        self.map = map_
        columns = range(map_.first_column, map_.first_column + map_.columns)
        rows = range(map_.first_row, map_.first_row + map_.rows)
        self.places = {self.name(place): place for place in product(columns, rows)}
        self.cubes = {hex_: self._cube(*place) for hex_, place in self.places.items()}
        self.hexes = self.cubes.keys() - set(map(self.name, map_.omit))
        self.around = {here: [h for h in sorted(self.hexes) if self.distance(here, h) == 1] for here in self.hexes}
        # Supply asks these of every hex in every phase, and a move is tried along every path.
        self.cost = cache(self.cost)
        self.zone, self.reach, self.can_step = cache(self.zone), cache(self.reach), cache(self.can_step)
        self.in_hex, self.on_side, self.along, self.through = {}, {}, {}, {}
        for id_, hexes in map_.hexes.items():
            for hex_ in set(hexes):
                self.in_hex.setdefault(self.name(hex_), []).append(game.terrain[id_])
        for id_, sides in map_.hexsides.items():
            for side in sides:
                self.on_side.setdefault(frozenset(map(self.name, side)), []).append(game.terrain[id_])
        for id_, paths in map_.routes.items():
            for step in (frozenset(map(self.name, step)) for path in paths for step in pairwise(path)):
                self.along.setdefault(step, []).append(game.terrain[id_])
                for hex_ in step:
                    self.through.setdefault(hex_, []).append(game.terrain[id_])

    def name(self, place):
        column, row = place
        return f"{column:02}{row:02}" if self.map.numbering == "0101" else f"{chr(ord('A') + column - 1)}{row}"

    def _cube(self, column, row):
        """Three coordinates that add up to 0."""
        if self.map.hex_top == "flat":
            line, along = column, row - (column + (self.map.high_columns == "odd")) // 2
        else:
            line, along = row, column - (row + (self.map.inset_rows == "even")) // 2
        return line, along, -line - along

    def distance(self, here, there):
        return max(abs(a - b) for a, b in zip(self.cubes[here], self.cubes[there], strict=True))

    def zone(self, *ids):
        return set().union(*(self._hexes_of(self.map.zones[id_]) for id_ in ids))

    def _hexes_of(self, zone):
        hexes = {self.name(hex_) for hex_ in zone.hexes}
        if zone.rows or zone.columns or zone.around or not zone.hexes:
            hexes |= {
                hex_
                for hex_ in self.hexes
                if (not zone.rows or zone.rows.covers(self.places[hex_][1]))
                and (not zone.columns or zone.columns.covers(self.places[hex_][0]))
                and (not zone.around or self.distance(self.name(zone.around), hex_) <= zone.radius)
            }
        return hexes - self.zone(*zone.except_)

    def between(self, here, there):
        return self.on_side.get(frozenset((here, there)), [])

    def routes(self, here, there):
        return self.along.get(frozenset((here, there)), [])

    def touch(self, here, there):
        is_walled = any(terrain.barrier and not terrain.open_to for terrain in self.between(here, there))
        return there in self.around[here] and (not is_walled or bool(self.routes(here, there)))

    def reach(self, here, not_across):
        """Of a zone of control."""
        touched = (hex_ for hex_ in self.around[here] if self.touch(here, hex_))
        return {hex_ for hex_ in touched if not any(terrain.id in not_across for terrain in self.between(here, hex_))}

    def may_stand(self, piece, hex_):
        is_open = _open_to(piece, self.through.get(hex_, ())) or not _bars(piece, self.in_hex.get(hex_, ()))
        return hex_ in self.hexes and bool(is_open)

    def can_step(self, piece, here, there):
        is_open = _open_to(piece, self.routes(here, there)) or not _bars(piece, self.between(here, there))
        return there in self.around[here] and bool(is_open) and self.may_stand(piece, there)

    def cost(self, piece, here, there):
        roads = _open_to(piece, self.routes(here, there))
        if tolls := [toll for road in roads if (toll := entry_for(piece, road.cost))]:
            return min(tolls)
        costs = [cost for terrain in self.in_hex.get(there, ()) if (cost := entry_for(piece, terrain.cost))]
        crossing = 0 if roads else sum(entry_for(piece, terrain.cost, 0) for terrain in self.between(here, there))
        return max(costs, default=1) + crossing

    def is_line_blocked(self, here, there, blockers):
        """The two hexes beside a hexside that the line follows hold the same stretch of it."""
        grazed = Counter()
        for hex_, terrains in self.in_hex.items():
            if hex_ not in (here, there) and any(terrain.id in blockers for terrain in terrains):
                start, end, is_on_the_edge = self._stretch(here, there, hex_)
                if start < end and not is_on_the_edge:
                    return True
                grazed[start, end] += start < end
        return 2 in grazed.values()

    def _stretch(self, here, there, hex_):
        """The part of the line, from 0 to 1, that is in the hex: no two of its offsets differ by more than 1."""
        start, end, is_on_the_edge = Fraction(0), Fraction(1), False
        for one, other in ((0, 1), (1, 2), (2, 0)):
            origin, goal, middle = (self.cubes[h][one] - self.cubes[h][other] for h in (here, there, hex_))
            if origin != goal:
                enters, leaves = sorted(Fraction(middle + edge - origin, goal - origin) for edge in (-1, 1))
                start, end = max(start, enters), min(end, leaves)
            elif abs(middle - origin) > 1:
                return 0, 0, False
            else:
                is_on_the_edge = middle != origin
        return start, end, is_on_the_edge


def _bars(piece, terrains):
    return any(terrain.barrier and not piece.is_one_of(terrain.open_to) for terrain in terrains)


def _open_to(piece, routes):
    return [route for route in routes if not _bars(piece, [route])]
