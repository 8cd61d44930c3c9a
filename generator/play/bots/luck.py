"""How much of a game's result was the dice. A search that takes that out learns as much from about half the games."""

from collections import defaultdict

from generator.play.core.dice import SeededDice
from generator.play.core.state import State

# By the side whose turn it was, the die's size and a face: how much more often that came up than it should have.
Luck = dict[tuple[int, int, int], float]
_GAMES_TO_TRUST = 30


class WatchedDice(SeededDice):
    """An early roll counts for more than a late one, since what it does lasts longer."""

    def __init__(self, seed: str, state: State) -> None:
        super().__init__(seed)
        self._state = state
        self._rolls: Luck = {}

    def roll(self, faces: int) -> int:
        face = super().roll(faces)
        key = self._state.mover, faces, face
        self._rolls[key] = self._rolls.get(key, 0) + 1 / max(1, self._state.turn)
        return face

    def luck(self) -> Luck:
        luck = dict(self._rolls)
        for (side, faces, _), weight in self._rolls.items():
            for face in range(1, faces + 1):
                luck[side, faces, face] = luck.get((side, faces, face), 0) - weight / faces
        return luck


class LuckGauge:
    """It learns what each face is worth to one side. Luck averages zero under any plan, so no plan gains by it."""

    def __init__(self) -> None:
        self._games = 0
        self._total = 0.0
        self._with_worth: Luck = defaultdict(float)
        self._squares: Luck = defaultdict(float)

    def learn(self, games: list[tuple[Luck, float]]) -> None:
        """From each game's luck and worth."""
        self._games += len(games)
        self._total += sum(worth for _, worth in games)
        for luck, worth in games:
            for key, amount in luck.items():
                self._with_worth[key] += amount * (worth - self._total / self._games)
                self._squares[key] += amount * amount

    def worth_of(self, luck: Luck) -> float:
        """Until it has seen many games it trusts itself little. One face up means the others down, hence the scale."""
        trust = self._games / (self._games + _GAMES_TO_TRUST)
        return trust * sum(
            amount * self._with_worth[key] / self._squares[key] * (key[1] - 1) / key[1]
            for key, amount in luck.items()
            if amount
        )
