"""The dice. They are no part of a state, so whoever chooses the actions cannot see what is coming."""

from random import Random
from typing import Protocol


class Dice(Protocol):
    def roll(self, faces: int) -> int: ...


class SeededDice:
    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random
        self.rolled = 0

    def roll(self, faces: int) -> int:
        self.rolled += 1
        return int(self._random() * faces) + 1
