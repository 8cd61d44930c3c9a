"""How much of a game's result was the dice. A search that takes that out learns as much from about half the games."""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from generator.play.classic.odds import odds_of
from generator.play.classic.state import ClassicState
from generator.play.core.containers import Memo
from generator.play.core.decisions import Action
from generator.play.core.dice import SeededDice
from generator.play.core.state import State
from generator.play.core.table import Table, TableColumn
from generator.play.ogre.firing import total_attack
from generator.play.ogre.harm import column_for
from generator.play.ogre.rulebook import TRACK
from generator.play.ogre.state import OgreState
from generator.play.ogre.volleys import Attack

# For each kind of thing that the dice can give, how much more of it came up than the odds promised.
Luck = dict[Hashable, float]
# Each kind is taken to be worth nothing, as firmly as if so many had been seen to be.
_DOUBT = 20
_SWEEPS = 4


class _Wager(NamedTuple):
    """A roll on the combat table. It is for so many boxes, squads or units, of one kind of `target`."""

    target: Hashable
    stake: int
    column: TableColumn
    modifier: int


def _chances(key: tuple[Table, TableColumn, int]) -> list[tuple[str, float]]:
    table, column, modifier = key
    return [(result, float(chance)) for result, chance in table.chances(column, modifier).items()]


_CHANCES = Memo(_chances, 1000)


class WatchedDice(SeededDice):
    """What a roll is for is settled before it is made, so that its luck averages zero under any plan."""

    def __init__(self, seed: str, state: State) -> None:
        super().__init__(seed)
        self._state = state
        self._doing = ""
        self._wager: _Wager | None = None
        self._faces: list[int] = []
        self.luck: Luck = defaultdict(float)

    def before(self, action: Action) -> None:
        state, self._doing, self._wager = self._state, action.do, None
        if isinstance(action, Attack) and isinstance(state, OgreState):
            target, part, attack = action.target, action.part, total_attack(state, action.salvos, action.target)
            type_, stake = state.type[target], attack if part == TRACK else state.squads[target]
            self._wager = _Wager((type_.id, part), stake, column_for(state, attack, target, part), type_.die_modifier)

    def roll(self, faces: int) -> int:
        state, face = self._state, super().roll(faces)
        if isinstance(state, ClassicState) and state.fight.defenders and not self._wager:
            odds = odds_of(state, state.fight)
            self._wager = odds.column and _Wager(state.mover, len(state.fight.defenders), odds.column, odds.modifier)
        if self._wager is None:
            self.luck[state.mover, self._doing, faces] += face / faces - (faces + 1) / faces / 2
            return face
        self._faces.append(face)
        if len(self._faces) == state.book.table.dice:
            self._settle(self._wager, sum(self._faces))
            self._wager, self._faces = None, []
        return face

    def _settle(self, wager: _Wager, roll: int) -> None:
        table = self._state.book.table
        self.luck[wager.target, table.result(wager.column, roll + wager.modifier)] += wager.stake
        for result, chance in _CHANCES[table, wager.column, wager.modifier]:
            self.luck[wager.target, result] -= wager.stake * chance


class LuckGauge:
    """It learns, by least squares, what each kind of luck is worth to each of so many sides."""

    def __init__(self, sides: int) -> None:
        self._products: dict[Hashable, Luck] = defaultdict(lambda: defaultdict(float))
        self._with_worths: list[Luck] = [defaultdict(float) for _ in range(sides)]
        self._prices: list[Luck] = [defaultdict(float) for _ in range(sides)]

    def learn(self, games: list[tuple[Luck, tuple[float, ...]]]) -> None:
        """From each game's luck, and its worth to each side."""
        for luck, _ in games:
            for kind, amount in luck.items():
                products = self._products[kind]
                for other, own in luck.items():
                    products[other] += amount * own
        for side, (with_worth, prices) in enumerate(zip(self._with_worths, self._prices, strict=True)):
            mean = sum(worths[side] for _, worths in games) / max(1, len(games))
            for luck, worths in games:
                for kind, amount in luck.items():
                    with_worth[kind] += amount * (worths[side] - mean)
            for kind, products in list(self._products.items()) * _SWEEPS:
                explained = sum([prices[other] * product for other, product in products.items() if other != kind])
                prices[kind] = (with_worth[kind] - explained) / (products[kind] + _DOUBT)

    def worth_of(self, luck: Luck, side: int) -> float:
        return sum([amount * self._prices[side][kind] for kind, amount in luck.items()])
