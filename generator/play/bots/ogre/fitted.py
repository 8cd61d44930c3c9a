"""Weights that shift with the circumstances, for those who make for a goal and those who guard it.

A table has a row for each term of a hex's score, and a column for each circumstance, which holds from 0 to 1. They were
fitted in self-play by policy gradient: a side chose hexes at random, in proportion to the exponent of the score, and
each weight moved toward the choices that went on to win. `DRIVING` was fitted last, against a range of purchases and
plans in four of the bundled battles.

`tools/fit.py` goes on fitting the last four, which are for raids. Their figures also had games of Landfall, and games
of the starter in which a network that was trained on that battle alone judged each move. No defender in those
games was big, so the raiders' rows for big foes are guesses.

`SHOWING_OFF` was fitted in four bundled battles, by playing with random changes and following those that scored more.
"""

from collections.abc import Sequence
from operator import mul

Table = dict[str, tuple[float, ...]]
# So many hexes make a term of 1.
FAR = 3


def weights_in(table: Table, circumstances: Sequence[float]) -> list[float]:
    return [sum(map(mul, row, circumstances)) for row in table.values()]


def score_each(weights: Sequence[float], options: Sequence[Sequence[float]]) -> list[float]:
    """Each option has a term for each weight."""
    return [sum(map(mul, weights, terms)) for terms in options]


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
# In a raid: the leader is near its goal; time is short; how sure the next blow at the goal is; the raiders' lead in
# strength, from -1; the share of that in big units; the leader has a long gun; the goal is a place.
# Of the unit: friends can fire with it; it is faster than the leader; it has a long gun; it need not get there itself,
# or it can dig in; it is infantry; this is its second move. `skirmish.py` and `exchanges.py` work out each row.
RAIDING: Table = {
    #                all  near  late  blow  odds   big armed  zone  help  fast   far  free  foot   2nd
    "shot":        ( 13.8,  3.1,  0.4, -1.8, -0.4,  0.4,  1.3,  1.2,  4.6,  2.8,  1.1,  1.3,  0.1,  0.0),
    "big_shot":    ( 13.8,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0),
    "joint_shot":  (  9.4,  3.8,  0.8, -0.8, -0.1, -0.6,  0.9,  0.9,  3.5,  1.2,  1.2,  1.3,  0.2,  0.0),
    "added_shot":  ( 12.6,  3.1, -0.1, -1.4,  0.0,  1.9,  2.2,  0.6,  5.1,  5.1,  1.1,  3.3, -0.4,  0.0),
    "vital_shot":  (  5.4,  2.1, -0.8, -0.2, -0.1,  0.3,  3.6,  0.2,  1.5,  2.8,  0.6, -0.8,  0.5,  0.0),
    "next_shot":   ( 15.4, 10.7,  2.2,  0.1, -0.9,  1.8,  0.5, -3.8,  3.6,  2.2,  0.4, -3.3, -0.8, -0.6),
    "two_targets": (  1.1, -0.8,  4.1,  1.6, -4.1, -0.5,  0.2, -4.1,  1.8,  5.6, -0.2,  6.9, -0.2,  0.0),
    "danger":      (-10.9,  1.8, -3.6,  3.4,  1.5, -1.0, -4.5,  3.2,  0.3, -1.0,  5.1, -4.8, -0.8, -0.2),
    "big_danger":  (  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0),
    "lone_danger": (-16.9, -7.4,  2.5,  0.1, -1.8,  1.4, -1.6, -3.3,  3.8,  0.2, -2.9, -0.9, -0.9, -2.6),
    "gap":         (  9.1,  2.0, -8.4,  1.9, -3.0,  2.3,  7.8, -0.4, -7.5,  8.0, -3.6,  3.1, -3.1,  1.8),
    "onward":      ( -2.1,  4.8,  7.8,  2.8,  7.7,  1.4, -2.5, -2.1,  1.8, -0.5, -5.1,  4.0, -1.3,  1.8),
    "at_goal":     ( 17.5,  6.3,  2.0,  6.8,  0.5,  3.6,  2.4,  1.6,  6.0,  6.2,  1.0,  0.1,  0.2, -1.2),
    "poised":      ( -3.9,  4.1,  6.4,  6.1,  4.0,  2.5,  2.5, -3.6,  1.3,  0.4, -9.0, -0.1,  0.6, -2.1),
    "behind":      ( -2.0, -4.9, -4.7,  0.2, -9.2, -1.9,  4.4, -4.3, -0.6, -0.7,  1.3,  2.6,  1.2,  2.3),
    "leader_gap":  (  3.5,  0.2,  5.6, -1.4, -0.7,  1.9, -0.7,  2.3, -0.8, -0.1, -3.2,  0.2,  0.3, -3.0),
    "by_leader":   (  2.0, -4.9, -2.1,  0.9, -1.2,  0.5,  2.2, -1.2, -6.9, -2.2, -4.8,  5.7, -1.6,  7.9),
    "beside_it":   (  1.3,  1.9, -2.4,  9.3, -2.8, -1.0, -0.8, -0.3,  1.6,  1.1,  3.6,  4.4, -0.6, -0.5),
    "at_range":    (  0.7, -4.6, -0.8, -4.8, -1.9,  1.2, -1.2,  1.9, -3.0,  4.3,  5.0, -4.5, -0.6, -5.5),
    "underfoot":   (  3.9,  2.4,  2.4,  0.3, -1.4,  0.0, -1.7, -4.2,  1.0, -3.1,  2.7,  0.6,  3.0, -0.7),
    "next_gap":    ( -1.9, -4.4, -7.3,  1.1, -7.0, -2.0,  1.0, -1.5,  1.0,  1.8,  0.0, 10.6,  4.8, -3.6),
    "ahead":       (  3.8,  1.3,  5.1,  3.1,  2.1, -1.5, -0.5, -0.7, -6.5, -1.7,  5.5, -2.7, -0.3, -1.9),
    "shoulders":   ( -1.3, -3.0, -2.6,  7.6,  1.5, -3.6,  5.1,  3.0, -0.1, -2.1, -0.9,  1.8,  0.0,  2.7),
    "open_sides":  ( -2.6, -6.7, -4.0,  1.8,  0.0,  1.4, -1.0, -1.7,  2.4,  2.7, -0.2,  3.3,  3.0,  1.3),
    "apart":       (  3.0,  1.2, -5.7, -2.2, -3.1, -3.7, -0.7,  2.0,  0.1, -2.2,  0.6, -3.3,  0.0, -0.2),
    "blocking":    ( -3.0,  4.4,  2.3,  3.2,  0.5,  1.3, -0.6, -0.1,  0.0, -0.4, -0.4,  0.0, -0.1, 10.8),
    "barring":     (  5.1,  0.2,  1.3,  0.3,  1.1,  1.8,  2.3,  0.5, -0.2,  2.8,  1.5, -0.2,  0.1,  2.4),
    "standing":    ( -2.8,  3.9, -0.7,  2.3, -4.5, -0.6, -2.1, -2.8, -2.0, -0.2,  0.4,  0.2,  0.6, -4.3),
    "holding":     ( -2.4, -0.4, -2.4,  1.0, -0.7, -0.3, -1.6,  0.0, -1.3, -5.5, -1.0,  2.1, -1.4, -3.8),
    "far_danger":  ( -4.1,  0.1, -1.0,  2.8,  1.5,  1.3, -0.5,  1.0,  6.6, -0.6, -1.3, -0.6,  2.3, -2.8),
}
DEFENDING: Table = {
    #                all  near  late  blow  odds   big armed  zone  help  fast   far  digs  foot   2nd
    "shot":        ( 14.3,  0.4,  2.0, -1.5, -2.3, -4.8, -1.3,  2.6,  1.5,  5.3, -1.6, -0.5,  1.7,  0.0),
    "big_shot":    ( 13.3,  0.4, -1.0, -8.0, -2.1,  2.5,  1.7, -3.7,  0.2, -0.1, -0.4,  4.3, -0.2,  0.0),
    "joint_shot":  (  8.8,  0.9, -0.9, -1.4, -0.4,  0.3,  4.8, -2.4,  2.6,  1.6,  1.4,  1.0,  1.3,  0.0),
    "added_shot":  ( 17.2,  3.4,  2.5, -2.5, -6.1, -4.2, -9.7,  4.6, 11.0,  1.9,  1.2, -0.1, -2.6,  0.0),
    "vital_shot":  ( 10.9,  3.4,  1.8,  1.0,  0.2,  1.3,  0.5,  2.7,  2.1,  1.3,  1.3,  0.3,  0.2,  0.0),
    "next_shot":   ( -0.8, -0.1, -1.9, -3.8,  3.9,  1.6,  0.3, -3.4,  1.5,  4.4,  1.2,  0.9,  2.7, -1.3),
    "two_targets": (  7.6,  0.5, -1.4,  2.3,  2.7, -4.6, -2.6,  3.9,  9.1,  3.3, -4.7, -3.4, -3.7,  0.0),
    "danger":      (-18.0,  2.3, -1.5,  6.5,  2.7,  6.2, -1.3, -3.4,  5.1, -1.1, -9.5, -0.5, -1.5, -0.9),
    "big_danger":  (-12.3,  2.6,  0.4, -2.5, -0.2,  0.9, -7.5,  2.5,  3.8, -6.7, -7.4,  7.6, -2.7, -2.5),
    "lone_danger": (-11.1,  1.2, -0.8,  0.4, -1.1, -2.4, -1.9, -0.8,  0.9,  2.5, -2.3,  0.7,  3.3,  1.1),
    "gap":         (  2.7,  0.3, -1.8, -9.3, -2.6,  1.0, -7.5, -1.7, -2.4,  0.4,  2.6, -1.2, -2.8,  6.2),
    "onward":      ( 12.1,  3.3, -0.2,  2.2,  5.1,  5.3, -1.7,  3.4,  1.2,  2.6,  5.0,  1.1, -0.8,  1.7),
    "at_goal":     ( -9.1,  1.1,  0.5,  0.7,  5.8, -3.6,  4.5,  7.3,  4.7, -0.7, -1.8, -2.0,  1.6, -1.4),
    "poised":      (  2.9, -7.7,  3.4, -0.9,  1.6,  5.2,  1.4, -0.5, -2.7,  4.0, -2.1,  3.7,  1.9,  1.4),
    "behind":      ( -0.9,  2.0,  1.1,  3.1,  0.1, -2.2, -0.8,  2.3, -0.3, -2.0,  0.4,  0.2, -0.9, -2.0),
    "leader_gap":  (  1.7, -3.3,  0.5, -3.5, -4.6, -0.7, -0.1, -1.0, -6.9, -2.8,  0.0,  5.1, -4.1,  0.0),
    "by_leader":   (  0.4,  4.1, -1.4, -2.8, -1.3,  1.1,  0.1, -1.1, -5.1,  2.7,  3.8,  0.0,  0.9,  1.0),
    "beside_it":   (  8.4,  2.1, -2.1,  0.8,  0.3,  0.9,  0.6, -6.8, -1.2,  4.8, -0.2, -1.2,  4.6,  2.9),
    "at_range":    ( -2.7,  3.8, -2.4, -3.3, -0.7,  3.5,  6.0,  0.0, -3.3,  1.1, -1.1,  0.7,  4.6, -3.2),
    "underfoot":   ( -7.7,  3.5,  5.0,  6.8,  0.7, -1.6,  1.8, -2.5, -1.0, -1.5,  2.5, -0.5, -0.4, -0.3),
    "next_gap":    (  0.7, -0.9, -2.3,  3.8, -4.9,  0.3, -0.6, -5.0,  1.3,  3.1, -1.2, -6.0, -0.6, -1.2),
    "ahead":       ( -2.9, -1.9,  1.8,  3.9,  4.8, -3.3, -1.1, -0.3, -1.7,  0.3, -0.7, -4.5,  1.6, -1.2),
    "shoulders":   ( -0.1,  2.1, -3.5, -1.2, -2.7,  0.3,  2.1, -0.5,  0.0,  2.6,  0.8,  0.8,  1.3,  0.7),
    "open_sides":  (  6.3,  1.1,  3.5, -0.6, -2.5, -0.7, -0.7,  1.1, -7.0, -0.7, -2.2,  2.5, -3.9,  4.1),
    "apart":       (  1.0, -3.0, -0.2, 12.7, -6.9,  4.0, -1.7, -3.6, -2.8, -1.2, -3.9,  0.8,  2.3,  3.3),
    "blocking":    ( 12.7,  3.0,  3.3,  5.5,  5.5,  3.5,  7.4,  1.0,  0.5,  4.6,  0.4,  3.3,  0.1,  0.7),
    "barring":     ( 16.9,  8.1,  2.5,  5.8,  1.7,  3.3,  2.7,  5.0,  4.2,  0.5,  1.3,  2.1,  3.0,  0.0),
    "standing":    (  2.9,  0.6, -0.5,  2.4, -3.0, -1.8, -1.1,  1.0, -0.1, -1.1, -1.7, -0.9, -0.6, -2.0),
    "holding":     ( 10.6, -3.1, -0.5, -1.5, -1.5, -0.4,  6.9, -2.7, -6.0,  0.1, -1.9,  3.8, -1.8, -0.1),
    "far_danger":  (  4.9,  3.8, -0.9,  6.7,  1.8,  5.5,  1.1,  2.5,  2.6, -0.5,-10.0, -0.4, -0.2, -3.1),
}
# What is added to `DRIVING` in a raid.
LEADING: Table = {
    #                all  near  late  blow  odds   big armed  zone
    "onward":      (  2.0,  0.4,  4.1,  7.4,  2.1,  2.2, -7.3,  8.2),
    "shot":        ( 11.3,  2.5, -0.2, -1.8,  0.1,  2.2,  5.7, -2.4),
    "more_shots":  (  1.4,  0.7, -1.3, -0.9,  0.3,  0.1,  6.0, -2.0),
    "swatting":    (  0.1,  0.5,  0.4,  0.2,  0.1,  0.3,  0.2,  0.6),
    "exposure":    ( -3.2, -1.4,  0.7,  0.2, -0.5, -1.2, -2.9, -0.1),
    "brunt":       ( -1.7, -0.8,  0.4,  0.1, -0.6, -0.5, -1.4, -0.2),
    "afoot":       (  0.1,  0.1,  0.0,  0.0,  0.1,  0.0,  0.0,  0.0),
    "fringe":      (  2.6,  1.2, -0.2, -0.1,  0.5,  1.0,  2.3,  0.5),
    "prey":        ( -2.7, -2.0, -1.3, -0.9, -0.3, -1.8, -0.9, -2.5),
    "gap":         (-14.8, -1.6,  1.2,  2.3,  0.7, -1.3, -5.6,  4.8),
    "standing":    ( -6.9, -2.5,  0.9,  0.3, -2.6, -2.1, -8.4, -0.2),
    "ram":         (  2.0,  0.4,  0.1, -0.8, -1.2,  0.7, -0.1, -0.3),
    "silenced":    ( -0.6, -0.3, -0.8, -0.9, -1.1,  0.1, -0.7, -0.6),
    "boxes":       (  1.6,  0.2,  0.3, -0.3, -1.1,  0.5, -0.3, -0.5),
    "slowed":      (  1.4,  0.2,  0.3, -0.2, -0.5,  0.2, -0.2, -0.2),
    "finishing":   (  1.2,  0.9,  0.2, -0.4,  0.0,  0.9,  1.4,  1.2),
    "trampling":   (  2.0,  0.9,  0.8,  0.4,  0.4,  0.4,  0.7,  1.0),
    "second_ram":  (  0.5,  0.0,  0.0,  0.0, -0.1,  0.2,  0.5,  0.0),
}
# The logarithm of a factor on the worth of a target. `priorities.py` works out each row.
AIMING: Table = {
    #                all  near  late  blow  odds   big armed  zone  ours
    "track":       ( -3.5,  0.8,  0.3,  0.0, -0.2,  0.9,  0.4,  0.6,  0.6),
    "slowing":     (  1.7,  0.1, -0.1, -0.1,  0.3, -1.2, -0.8, -0.5,  0.1),
    "gun":         ( -0.1,  0.6,  0.5, -0.7,  0.6, -0.6,  0.0, -0.2,  0.6),
    "longest_gun": (  1.6, -0.5, -1.3, -0.4, -0.1,  1.1, -0.4,  0.7,  0.4),
    "last_gun":    ( -2.1, -0.3, -0.2,  0.5,  0.3,  1.8, -0.7,  0.9,  0.2),
    "menace":      (  1.4, -0.6,  0.9, -0.2,  1.3, -0.1, -0.1, -0.3, -0.8),
    "disabled":    (  0.1,  0.1, -0.3, -0.5,  0.9, -0.4, -0.3, -0.9,  0.4),
    "ranged":      (  1.8, -1.0,  1.4,  0.5,  0.6, -1.5,  0.0, -1.1,  0.4),
    "from_goal":   (  2.1, -0.7, -0.4, -0.1,  0.2,  0.3, -0.6, -0.7, -0.7),
    "few_guns":    (  1.6, -0.7,  0.0,  0.1,  0.4,  0.4, -0.1,  0.3, -0.6),
}
# fmt: on
