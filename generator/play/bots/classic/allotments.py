"""Which unit joins which attack, once it is known where each stands."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import prod

from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.targets import AttackJudge

SITS_OUT = -1
_MOST_TRIED = 100
_NEGLECT = 50.0
# By unit, the hexes that it could attack.
Options = dict[int, tuple[int, ...]]
# For each of some units, in order, the hex that it attacks.
Allotment = tuple[int, ...]
# Some hexes, and the units that attack them.
Attack = tuple[tuple[int, ...], tuple[int, ...]]


def groups_of(options: Options) -> list[Options]:
    """Units that share a target, directly or not."""
    groups: list[tuple[set[int], Options]] = []
    for piece, own in options.items():
        hexes, units = set(own) - {SITS_OUT}, {piece: own}
        for other in [group for group in groups if group[0] & hexes]:
            groups.remove(other)
            hexes, units = hexes | other[0], other[1] | units
        groups.append((hexes, units))
    return [units for _, units in groups]


class Allotments:
    """Each unit is at its post, and the side is in the hexes of `friends`. `contacts` has what each must attack."""

    def __init__(
        self,
        known: Briefing,
        style: PlayStyle,
        judge: AttackJudge,
        posts: Sequence[int] | Mapping[int, int],
        friends: int,
        contacts: Mapping[int, int],
    ) -> None:
        self._known, self._style, self._judge = known, style, judge
        self._posts, self._friends, self._contacts = posts, friends, contacts
        self._gains: dict[Attack, float] = {}

    def best(self, group: Options) -> tuple[float, list[Attack]]:
        """Of every allotment if there are few. Otherwise it masses on each target in turn, and mends that by steps."""
        units, options = list(group), list(group.values())

        def total(allotment: Allotment) -> float:
            return self._attacks(units, allotment)[0]

        if prod(map(len, options)) <= (_MOST_TRIED if self._contacts else _MOST_TRIED // 8):
            return max((self._attacks(units, one) for one in product(*options)), key=lambda found: found[0])
        hexes = sorted({hex_ for some in options for hex_ in some})
        best = max((tuple(hex_ if hex_ in some else some[0] for some in options) for hex_ in hexes), key=total)
        while True:
            before = best
            for index, some in enumerate(options):
                best = max((best, *((*best[:index], hex_, *best[index + 1 :]) for hex_ in some)), key=total)
            if best == before:
                return self._attacks(units, best)

    def _attacks(self, units: list[int], allotment: Allotment) -> tuple[float, list[Attack]]:
        """Those that are worth making or must be made, and their total gain."""
        by_hex: dict[int, tuple[int, ...]] = {}
        duty = 0
        for piece, hex_ in zip(units, allotment, strict=True):
            duty |= self._contacts.get(piece, 0)
            if hex_ != SITS_OUT:
                by_hex[hex_] = (*by_hex.get(hex_, ()), piece)
        attacks: list[Attack] = [((hex_,), by) for hex_, by in by_hex.items()]
        total = 0.0
        for hex_ in self._known.ground.listed[duty]:
            if hex_ not in by_hex and not self._widen(attacks, hex_):
                total -= _NEGLECT
        made = []
        for hexes, by in attacks:
            gain = self.gain(hexes, by)
            if gain > self._style.least_gain / 2 or duty >> hexes[0] & 1 or any(one in self._contacts for one in by):
                total += gain
                made.append((hexes, by))
        return total, made

    def _widen(self, attacks: list[Attack], hex_: int) -> bool:
        """Adds a hex to the attack that it harms least, of those that can take it on."""
        touches, posts = self._known.book.touches, self._posts
        losses = []
        for index, (hexes, by) in enumerate(attacks if self._known.book.rules.many_hexes else ()):
            near = [(touches[hexes[0]] >> posts[piece] & 1, touches[hex_] >> posts[piece] & 1) for piece in by]
            if (1, 1) in near and all(first == second for first, second in near):
                losses.append((self.gain(hexes, by) - self.gain((*hexes, hex_), by), index))
        if losses:
            index = min(losses)[1]
            attacks[index] = ((*attacks[index][0], hex_), attacks[index][1])
        return bool(losses)

    def gain(self, hexes: tuple[int, ...], by: tuple[int, ...]) -> float:
        if (gain := self._gains.get((hexes, by))) is None:
            posts = {piece: self._posts[piece] for piece in by}
            gain = self._gains[hexes, by] = self._judge.gain(hexes, posts, self._friends)
        return gain
