"""How much of a game's result was the dice. A search that takes that out learns as much from about half the games."""

from collections import defaultdict
from typing import NamedTuple

from generator.play.core.decisions import Action
from generator.play.core.dice import SeededDice
from generator.play.core.state import State
from generator.play.ogre.firing import total_attack
from generator.play.ogre.rulebook import TRACK
from generator.play.ogre.state import OgreState
from generator.play.ogre.volleys import Attack

_GAMES_TO_TRUST = 30


class Throw(NamedTuple):
    """`side` is the one whose turn it was."""

    side: int
    is_at_a_track: bool
    faces: int
    face: int


# How much more often each came up than it should have.
Luck = dict[Throw, float]


class WatchedDice(SeededDice):
    """An early roll counts for more than a late one, since what it does lasts longer. So does one for many boxes."""

    def __init__(self, seed: str, state: State) -> None:
        super().__init__(seed)
        self._state = state
        self._rolls: Luck = {}
        self._boxes = 0

    def before(self, action: Action) -> None:
        self._boxes = 0
        if isinstance(action, Attack) and action.part == TRACK and isinstance(self._state, OgreState):
            self._boxes = total_attack(self._state, action.salvos, action.target)

    def roll(self, faces: int) -> int:
        face = super().roll(faces)
        roll = Throw(self._state.mover, self._boxes > 0, faces, face)
        self._rolls[roll] = self._rolls.get(roll, 0) + (self._boxes or 1) / max(1, self._state.turn)
        self._boxes = 0
        return face

    def luck(self) -> Luck:
        luck = dict(self._rolls)
        for (side, is_at_a_track, faces, _), weight in self._rolls.items():
            for face in range(1, faces + 1):
                roll = Throw(side, is_at_a_track, faces, face)
                luck[roll] = luck.get(roll, 0) - weight / faces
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
            amount * self._with_worth[key] / self._squares[key] * (key.faces - 1) / key.faces
            for key, amount in luck.items()
            if amount
        )
