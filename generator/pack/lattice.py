"""How hexes are staggered: their neighbors, distances, and the line of a range such as 0110-0114."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from generator.pack.scalars import Hex

# To each neighbor in the order of the rose: so many files over, and so many half hexes along.
_FLAT_ROSE = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
_POINTY_ROSE = ((-1, 1), (0, 2), (1, 1), (1, -1), (0, -2), (-1, -1))


class Lattice(NamedTuple):
    """A file is a column of flat hexes, or a row of pointy ones. The `leading` files start half a hex sooner."""

    is_pointy: bool
    leading: str

    @classmethod
    def of(cls, hex_top: str, high_columns: str, inset_rows: str) -> "Lattice":
        if hex_top == "pointy":
            return cls(True, "even" if inset_rows == "odd" else "odd")
        return cls(False, "odd" if high_columns == "odd" else "even")

    def lag(self, file: int) -> int:
        """How many half hexes after the leading files this one starts."""
        return (file + (self.leading == "odd")) % 2

    def place(self, hex_: Hex) -> tuple[int, int]:
        """Its file, and how many half hexes along that it is."""
        file, along = (hex_.row, hex_.column) if self.is_pointy else hex_
        return file, 2 * along + self.lag(file)

    def distance(self, start: Hex, end: Hex) -> int:
        (file, halves), (other_file, other_halves) = self.place(start), self.place(end)
        over = abs(file - other_file)
        return over + max(0, (abs(halves - other_halves) - over) // 2)

    def line(self, start: Hex, end: Hex) -> list[Hex]:
        """Where it runs along a hexside, it keeps to the row or column that its ends are in."""
        steps = self.distance(start, end)
        if steps and (start.column == end.column or start.row == end.row):
            across, down = ((last - first) // steps for first, last in zip(start, end, strict=True))
            return [Hex(start.column + across * step, start.row + down * step) for step in range(steps + 1)]
        (first_file, first_halves), (last_file, last_halves) = self.place(start), self.place(end)

        def miss(hex_: Hex, step: int) -> tuple[int, int, Hex]:
            file, halves = self.place(hex_)
            over = (file - first_file) * steps - (last_file - first_file) * step
            along = (halves - first_halves) * steps - (last_halves - first_halves) * step
            by_name = sum(abs((at - a) * steps - (b - a) * step) for at, a, b in zip(hex_, start, end, strict=True))
            return 3 * over**2 + along**2, by_name, hex_

        hexes = [start]
        for step in range(1, steps + 1):
            hexes.append(min(miss(hex_, step) for hex_ in self.around(hexes[-1]))[-1])
        return hexes

    def around(self, hex_: Hex, named: Callable[[int, int], Hex] = Hex) -> tuple[Hex, ...]:
        """All six neighbors, in the order of the rose."""
        return _around(self, hex_, named)


@lru_cache(maxsize=4096)
def _around(lattice: Lattice, hex_: Hex, named: Callable[[int, int], Hex]) -> tuple[Hex, ...]:
    column, row = hex_
    steps = _steps_around(lattice, (row if lattice.is_pointy else column) % 2)
    return tuple([named(column + across, row + down) for across, down in steps])


@cache
def _steps_around(lattice: Lattice, file: int) -> list[tuple[int, int]]:
    """In columns and rows, from a hex in an even file or an odd one."""
    rose = _POINTY_ROSE if lattice.is_pointy else _FLAT_ROSE
    steps = [(over, (lattice.lag(file) + halves - lattice.lag(file + over)) // 2) for over, halves in rose]
    return [(along, over) for over, along in steps] if lattice.is_pointy else steps
