"""Weights that shift with the circumstances, for a big unit's drive at a goal and for those who guard against it.

A table has a row for each term of a hex's score, and a column for each circumstance, which holds from 0 to 1. They were
fitted in self-play by policy gradient: a side chose hexes at random, in proportion to the exponent of the score, and
each weight moved toward the choices that went on to win. `DRIVING` was fitted last, against a range of purchases and
plans in four of the bundled battles. Only the starter has an escort, so that column is the least sure.

`SHOWING_OFF` was fitted in four bundled battles, by playing with random changes and following those that scored more.
"""

from collections.abc import Sequence
from operator import mul

Table = dict[str, tuple[float, ...]]


def weights_in(table: Table, circumstances: Sequence[float]) -> list[float]:
    return [sum(map(mul, row, circumstances)) for row in table.values()]


def urgency(turns: float) -> float:
    """From 0, with six turns or more to a goal, to 1 with one."""
    return min(1, max(0, (6 - turns) / 5))


# fmt: off
# Its guns are whole; its goal is near; no shot has been fired of late; it has boxes to spare; it has lost some of its
# Move; friends go with it; the foes outreach it. `driving.py` works out each row.
DRIVING: Table = {
    #              always  armed urgent   idle sturdy slowed escort outreached
    "onward":      ( 10.0, -10.8,  12.0,   0.9,   8.5,   0.8, -14.9,  18.0),
    "shot":        ( 15.0,   5.4,   6.0,   3.6,  -0.2,  -0.2,  -4.8,   8.6),
    "more_shots":  (  2.4,   6.3,   1.2,  -5.6,  -5.1,   0.7,   5.0,   8.5),
    "swatting":    (  4.4,  -0.7,  -2.5,  -2.0,  -1.5,   7.3,   0.0,  -3.7),
    "exposure":    (-15.7, -11.8,   3.7,  -6.2,  -9.1,  -3.6,  24.3,   2.4),
    "brunt":       (  3.5,   3.4,  -3.7,   7.5,  -8.4,   0.5,  -3.6,   2.2),
    "afoot":       (  3.6,   4.0,   1.7,   3.5,   3.0,  -1.1,   0.0,  -0.2),
    "fringe":      (  0.0,   3.2,  -6.0,   3.3,  -6.5,   1.7,   8.2,   0.9),
    "prey":        ( -5.2,   2.8,   0.4,  -0.6,  -1.6,   0.5,   2.9,   7.7),
    "gap":         ( -1.1,  -4.3,  -1.8,  -0.6,   3.3,  -2.7,   2.7,   1.7),
    "standing":    (  0.6,   5.7,   1.1, -13.1,   0.5,   0.5,  -1.3,  -5.4),
    "ram":         (  5.2,   0.9,  -3.3,  -1.2,   1.6,   5.6,   0.0,   2.0),
    "silenced":    (  5.2,   3.4,  -5.8,  -1.0,   0.8,   0.7,   0.0,  -0.4),
    "boxes":       ( -4.6,   0.2,  -3.6,  -1.9,  -0.4,  -0.7,   0.0,  -0.2),
    "slowed":      ( -5.2,   1.9,  -4.3,  -0.1,  -7.1,  -1.0,   0.0,  -0.5),
    "finishing":   (  2.8,  -1.0,  -0.1,   0.0,   1.8,   2.2,   0.0,  -0.7),
    "trampling":   (  1.1,  -5.9,   0.7,   3.2,   3.2,  -2.1,   0.0,  -2.1),
    "second_ram":  (  6.0,  -0.6,  -2.4,   7.5,   2.1,  -3.2,   0.0,   4.4),
}
# The foe is near its goal, and its guns are whole; the force can strike together; and what sort of unit this is.
GUARDING: Table = {
    #              always urgent  armed  ready   slow  ranged  hover
    "shot":        ( 78.0,  77.9,  -2.5,  97.9, -17.6,   3.7,  28.1),
    "danger":      (-18.3,  -1.0,  -5.4,   8.6,   8.7,  -1.7,  -1.4),
    "underfoot":   ( -3.5,   3.7,  -7.5,   1.9,  -7.8,   1.2,   2.1),
    "gap":         (  0.4,  -2.4,   2.0,  -0.7,  -2.2,  -0.5,  -4.2),
    "next_shot":   ( -6.1,  20.3,  -4.3,   7.2,   2.3,  18.6,  -1.8),
    "next_danger": (-23.0,   0.9,  -6.6,   4.5,  10.5,  -1.3,  -4.1),
    "next_gap":    ( -7.4,  -3.5,  -1.6,  -4.6,  -1.7,   0.8,   1.4),
    "from_goal":   (  1.2,   0.7,   0.0,   0.9,   2.0,   1.6,  -0.3),
    "behind":      (  2.1,  -1.6,  -1.2,  -1.0,   7.1,   4.9,   7.5),
    "later_shots": ( 18.0,   1.3,  11.2,   4.9,  -5.4,  -4.1,  -3.2),
    "apart":       ( -0.1,   2.6,  -0.9,   7.9,   2.9,  -1.7,   1.6),
}
# In a second move.
DODGING: Table = {
    #              always urgent  armed
    "shot":        (  0.0,   0.0,   0.0),
    "danger":      (-20.9,   3.4,  -1.1),
    "underfoot":   (  0.9,   2.4,  -0.1),
    "gap":         (  5.9,  -4.6,   6.0),
    "next_shot":   ( 20.6,   3.8,   8.7),
    "next_danger": (-16.1,   5.5,  -5.8),
    "next_gap":    ( -8.1,  -0.7,   1.6),
    "from_goal":   (  4.5,   1.1,   1.1),
    "behind":      ( -4.3,   3.0,  -1.7),
    "later_shots": ( 11.8,   3.2,   9.6),
    "apart":       ( -0.9,  -3.7,   0.0),
}
# What is added to the last two by a side that plays for the score: for a unit that scores by stealing, by ramming or
# by being shot at, and for that last in a second move.
SHOWING_OFF: Table = {
    #               thief rammer   bait dodging
    "shot":        ( 48.0, -72.8,  25.2, -28.0),
    "danger":      (  4.5,  -8.8,   3.2,  15.2),
    "underfoot":   (  2.8, -12.0,   3.1,  -7.4),
    "gap":         (  1.6,  14.7,  -8.1,   6.4),
    "next_shot":   ( -2.2, -17.5,  -6.7,  -9.0),
    "next_danger": (  0.0,  -0.2,  10.1,   8.9),
    "next_gap":    (  6.9,   1.7,  -0.1,  -8.7),
    "from_goal":   ( -1.5,  -3.6,  -2.2,  -1.3),
    "behind":      (  3.8,   2.9,  -6.8,  -3.3),
    "later_shots": ( 15.3,  20.5,   7.2,   5.8),
    "apart":       (  3.0,  -8.6,   4.1,   2.0),
}
# fmt: on
