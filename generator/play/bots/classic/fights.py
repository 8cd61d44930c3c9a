"""A fight phase: which unit joins which attack, and in what order they are made."""

from collections.abc import Iterator
from itertools import product
from math import prod

from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.places import bounties
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.targets import AttackJudge
from generator.play.classic.attacks import AimAt, WholeAttack
from generator.play.classic.naming import armed, bombards, open_contacts, targets
from generator.play.classic.state import ClassicState
from generator.play.core.decisions import Action
from generator.play.core.state import NOBODY

_SITS_OUT = -1
_MOST_TRIED = 100
_NEGLECT = 50.0
# For each of some units, in order, the hex that it attacks.
Allotment = tuple[int, ...]


def attacks(state: ClassicState, known: Briefing, style: PlayStyle) -> Iterator[Action]:
    """A result may spoil a later attack, and then the rest are planned again."""
    is_done = False
    while state.contacts or not is_done:
        plan, made = FightPlan(state, known, style).plan(), 0
        while attack := next((one for one in plan if not one.refusal(state)), None):
            plan.remove(attack)
            made += 1
            yield attack
        is_done = not plan or not made
        if state.contacts and not made:
            duties = {state.hex[enemy] for _, enemy in state.contacts}
            yield next(aim for aim in AimAt.offers(state, NOBODY) if aim.hex in duties)


class FightPlan:
    def __init__(self, state: ClassicState, known: Briefing, style: PlayStyle) -> None:
        self._state, self._known, self._style = state, known, style
        self._contacts = open_contacts(state)
        open_, prizes = targets(state), bounties(state, known, style)
        self._options: dict[int, list[int]] = {}
        for piece in armed(state):
            if hexes := (known.book.touches[state.hex[piece]] | bombards(state, piece)) & open_:
                self._options[piece] = list(known.ground.listed[hexes])
                if piece not in self._contacts and state.hex[piece] in prizes:
                    self._options[piece].append(_SITS_OUT)
        self._judge = AttackJudge(state, known, style, prizes) if self._options else None
        self._gains: dict[tuple[tuple[int, ...], tuple[int, ...]], float] = {}

    def plan(self) -> list[WholeAttack]:
        """The best come first, since an advance may cut the next one's retreat."""
        chosen = [one for units in self._groups() for one in self._attacks(units, self._best(units))[1]]
        return [WholeAttack(*one) for one in sorted(chosen, key=lambda one: -self._gain(*one))]

    def _groups(self) -> list[list[int]]:
        """Units that share a target, directly or not."""
        groups: list[tuple[set[int], list[int]]] = []
        for piece, options in self._options.items():
            hexes, units = set(options) - {_SITS_OUT}, [piece]
            for other in [group for group in groups if group[0] & hexes]:
                groups.remove(other)
                hexes, units = hexes | other[0], other[1] + units
            groups.append((hexes, units))
        return [units for _, units in groups]

    def _best(self, units: list[int]) -> Allotment:
        """Every allotment if there are few. Otherwise it masses on each target in turn, and mends that by steps."""
        options = [self._options[piece] for piece in units]

        def total(allotment: Allotment) -> float:
            return self._attacks(units, allotment)[0]

        if prod(map(len, options)) <= (_MOST_TRIED if self._contacts else _MOST_TRIED // 8):
            return max(product(*options), key=total)
        hexes = sorted({hex_ for some in options for hex_ in some})
        best = max((tuple(hex_ if hex_ in some else some[0] for some in options) for hex_ in hexes), key=total)
        while True:
            before = best
            for index, some in enumerate(options):
                best = max((best, *((*best[:index], hex_, *best[index + 1 :]) for hex_ in some)), key=total)
            if best == before:
                return best

    def _attacks(
        self, units: list[int], allotment: Allotment
    ) -> tuple[float, list[tuple[tuple[int, ...], tuple[int, ...]]]]:
        """Those that are worth making or must be made, and their total gain."""
        by_hex: dict[int, tuple[int, ...]] = {}
        duty = 0
        for piece, hex_ in zip(units, allotment, strict=True):
            duty |= self._contacts.get(piece, 0)
            if hex_ != _SITS_OUT:
                by_hex[hex_] = (*by_hex.get(hex_, ()), piece)
        attacks: list[tuple[tuple[int, ...], tuple[int, ...]]] = [((hex_,), by) for hex_, by in by_hex.items()]
        total = 0.0
        for hex_ in self._known.ground.listed[duty]:
            if hex_ not in by_hex and not self._widen(attacks, hex_):
                total -= _NEGLECT
        made = []
        for hexes, by in attacks:
            gain = self._gain(hexes, by)
            if gain > self._style.least_gain / 2 or duty >> hexes[0] & 1 or any(one in self._contacts for one in by):
                total += gain
                made.append((hexes, by))
        return total, made

    def _widen(self, attacks: list[tuple[tuple[int, ...], tuple[int, ...]]], hex_: int) -> bool:
        """Adds a hex to the attack that it harms least, of those that can take it on."""
        touches, state = self._known.book.touches, self._state
        losses = []
        for index, (hexes, by) in enumerate(attacks if self._known.book.rules.many_hexes else ()):
            near = [(touches[hexes[0]] >> state.hex[piece] & 1, touches[hex_] >> state.hex[piece] & 1) for piece in by]
            if (1, 1) in near and all(first == second for first, second in near):
                losses.append((self._gain(hexes, by) - self._gain((*hexes, hex_), by), index))
        if losses:
            index = min(losses)[1]
            attacks[index] = ((*attacks[index][0], hex_), attacks[index][1])
        return bool(losses)

    def _gain(self, hexes: tuple[int, ...], by: tuple[int, ...]) -> float:
        if (gain := self._gains.get((hexes, by))) is None:
            assert self._judge is not None
            state = self._state
            posts = {piece: state.hex[piece] for piece in by}
            gain = self._gains[hexes, by] = self._judge.gain(hexes, posts, state.occupied[self._known.team])
        return gain
