"""Whether terrain blocks the line from the center of one hex to the center of another."""

from fractions import Fraction

from generator.play.core.board import Board, members


def is_in_sight(board: Board, start: int, end: int, blocking: int) -> bool:
    """A hex blocks a line through its inside. Two hexes together block one along the side that they share."""
    reach = board.distances[start][end]
    between = blocking & board.within(start, reach) & board.within(end, reach) & ~(1 << start | 1 << end)
    sides = set()
    for hex_ in members(between):
        low, high, is_on_a_side = _stretch_in(board, start, end, hex_)
        if low < high:
            if not is_on_a_side or (low, high) in sides:
                return False
            sides.add((low, high))
    return True


def _stretch_in(board: Board, start: int, end: int, hex_: int) -> tuple[Fraction, Fraction, bool]:
    """From where to where the line is in a hex, as shares of its length. A hex is where three strips overlap."""
    low, high, is_on_a_side = Fraction(0), Fraction(1), False
    for first, last, center in zip(*(_across_strips(board, one) for one in (start, end, hex_)), strict=True):
        if first != last:
            edges = sorted(Fraction(center + side - first, last - first) for side in (-1, 1))
            low, high = max(low, edges[0]), min(high, edges[1])
        elif abs(first - center) > 1:
            high = low
        else:
            is_on_a_side |= first != center
    return low, high, is_on_a_side


def _across_strips(board: Board, hex_: int) -> tuple[int, int, int]:
    x, y, z = (axis[hex_] for axis in board.axes)
    return x - y, y + z, x + z
