"""Fits the bots' tables for raids by self-play, and writes them into `generator/play/bots/ogre/fitted.py`.

usage: fit.py [ROUNDS]. It goes on from the tables as they are. Each side chooses hexes at random, in proportion to the
exponent of their scores, and aims by weights with noise in them. The weights then move toward the choices that did
better than a critic expected. This is the natural policy gradient of Kakade (2001).
"""

import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from fit_raids import write_raid

import generator
from generator.game.rulebook.compiler import CompiledBattle
from generator.play.bots.lineup import Lineup
from generator.play.bots.match import bot_actions
from generator.play.bots.ogre import fitted
from generator.play.bots.ogre.knowledge import Knowledge
from generator.play.bots.ogre.raids import raid_in
from generator.play.bots.ogre.weights import STRONG
from generator.play.bots.plans import Plan, Questions, known_answers
from generator.play.core.decisions import apply
from generator.play.core.dice import SeededDice
from generator.play.core.setup import new_game
from generator.play.ogre.state import OgreState

TABLES = ("RAIDING", "DEFENDING", "LEADING", "AIMING")
# In a round. The starter is played in this share of them, and the made-up raids share the rest by how even they are.
GAMES, BATCH, STARTER_SHARE, RAIDS = 1200, 6, 0.2, 120
# How often a side strays from the usual answer to one of its plan's questions. To some it gives any answer.
STRAYING, SET_UP = 0.08, ("route", "timing", "front", "line", "guns")
TEMPERATURES, AIMING_NOISE = {"LEADING": 2.5}, 0.5
STEP, RIDGE = 25.0, 15.0
# A weight that the games do not keep up fades: slowly if it always holds, and faster if it is for a circumstance.
DECAY, DECAY_OF_A_CIRCUMSTANCE = 0.00008, 0.0005
# The share of a choice's credit that comes from what happened after the next player turn.
FORESIGHT = 0.75
_weights_in, _score_each = fitted.weights_in, fitted.score_each


class Choice(NamedTuple):
    table: str
    position: int
    is_raiding: bool
    gradient: np.ndarray


class Game(NamedTuple):
    """`positions` has one for each player turn."""

    battle: int
    raiders_won: bool
    positions: list[list[float]]
    choices: list[Choice]


class Explorer:
    """It stands in for the two functions through which the bots read the tables, and notes each choice."""

    def __init__(self, known: Knowledge, seed: str) -> None:
        self._known = known
        self._noise = np.random.default_rng(Random(seed).getrandbits(64))
        self._names = {id(getattr(fitted, name)): name for name in TABLES}
        self._name: str | None = None
        self._circumstances: Sequence[float] = ()
        self._moment: tuple[int, int] | None = None
        self._is_raiding = False
        self.positions: list[list[float]] = []
        self.choices: list[Choice] = []

    def look(self, state: OgreState) -> None:
        raiders = self._known.raiders
        self._is_raiding = state.book.teams[state.mover] == raiders
        if state.turn and (state.turn, state.mover) != self._moment and (raid := raid_in(state, self._known)):
            self._moment = state.turn, state.mover
            disabled = [state.disabled[one] * (1 if state.team[one] == raiders else -1) for one in state.of_team(None)]
            self.positions.append([*raid.circumstances, self._is_raiding, sum(disabled) / 4])

    def weights_in(self, table: fitted.Table, circumstances: Sequence[float]) -> list[float]:
        self._name, self._circumstances = self._names.get(id(table)), circumstances
        weights = _weights_in(table, circumstances)
        if self._name != "AIMING":
            return weights
        noise = self._noise.normal(0, AIMING_NOISE, len(weights))
        self._note(self._name, noise / AIMING_NOISE**2)
        return (weights + noise).tolist()

    def score_each(self, weights: Sequence[float], options: Sequence[Sequence[float]]) -> list[float]:
        if self._name is None:
            return _score_each(weights, options)
        rows = [(*terms, *[0] * (len(weights) - len(terms))) for terms in options]
        terms = np.array(rows, dtype=float) / TEMPERATURES.get(self._name, 1)
        scores = terms @ np.array(weights)
        chances = np.exp(scores - scores.max())
        chosen = np.argmax(scores + self._noise.gumbel(size=len(scores)))
        self._note(self._name, terms[chosen] - chances @ terms / chances.sum())
        return [1000.0 * (index == chosen) for index in range(len(options))]

    def _note(self, name: str, gradient: np.ndarray) -> None:
        by_cell = np.outer(gradient, self._circumstances).astype(np.float32).ravel()
        self.choices.append(Choice(name, len(self.positions) - 1, self._is_raiding, by_cell))


@cache
def _battle(pack: Path) -> tuple[Lineup, Knowledge]:
    game = generator.load(pack).game
    book = CompiledBattle(game, game.battles[0]).book
    return Lineup(book, dict.fromkeys(book.sides, "strong")), Knowledge(book, 0, STRONG)


def _plan(questions: Questions, whim: Random) -> Plan:
    straying = (key for key in questions if whim.random() < (1 if key in SET_UP else STRAYING))
    return known_answers({key: whim.choice(list(questions[key])) for key in straying}, questions)


def _play(job: tuple[dict[str, fitted.Table], Path, int, list[str]]) -> list[Game]:
    tables, pack, battle, seeds = job
    for name, table in tables.items():
        getattr(fitted, name).update(table)
    (lineup, known), games = _battle(pack), []
    for seed in seeds:
        whim, explorer = Random(seed), Explorer(known, seed)
        fitted.weights_in, fitted.score_each = explorer.weights_in, explorer.score_each
        bots = [bot.following(_plan(bot.questions(), whim)) for bot in lineup.bots]
        state, dice = new_game(lineup.book), SeededDice(seed)
        for action in bot_actions(state, bots, whim):
            apply(state, action, dice)
            if not state.ending:
                explorer.look(state)
        won = state.ending.winner is not None and lineup.book.teams[state.ending.winner] == known.raiders
        games.append(Game(battle, won, explorer.positions, explorer.choices))
    return games


def _features(games: list[Game]) -> np.ndarray:
    """For the critic: the circumstances' products, and for each battle a few of its own."""
    own = np.array([position for game in games for position in game.positions], dtype=np.float32)
    battles = np.eye(RAIDS + 1, dtype=np.float32)[[game.battle for game in games for _ in game.positions]]
    first, second = np.triu_indices(own.shape[1])
    products = own[:, first] * own[:, second]
    by_battle = [battles * own[:, [column]] for column in (0, 1, 2, 4)]
    return np.hstack([products, products * battles[:, :1], *by_battle], dtype=float)


def _critic(games: list[Game], weights: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
    """A logistic regression, which stays near its last weights. It gives those, and the raiders' chances."""
    features = _features(games)
    won = np.array([game.raiders_won for game in games for _ in game.positions])
    last = weights = np.zeros(features.shape[1]) if weights is None else weights
    # The steepest that the curve can be stands in for its slope, so no step overshoots.
    step = np.linalg.inv(features.T @ features / 4 + 5 * np.eye(len(weights)))
    for _ in range(20):
        surprises = won - _logistic(features @ weights)
        weights = weights + step @ (surprises @ features - 5 * (weights - last))
    return weights, _logistic(features @ last)


def _logistic(scores: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(scores / 2)) / 2


def _credits(games: list[Game], chances: np.ndarray) -> Iterator[tuple[Choice, float]]:
    """Each choice, with how much better its side did afterward than was expected."""
    start = 0
    for game in games:
        expected = [*chances[start : start + len(game.positions)], game.raiders_won]
        start += len(game.positions)
        gains = [0.0] * len(expected)
        for at in reversed(range(len(game.positions))):
            gains[at] = expected[at + 1] - expected[at] + FORESIGHT * gains[at + 1]
        yield from ((choice, gains[choice.position] * (1 if choice.is_raiding else -1)) for choice in game.choices)


def _improve(tables: dict[str, fitted.Table], credits: Iterable[tuple[Choice, float]], step: float) -> None:
    by_table = defaultdict(list)
    for choice, credit in credits:
        by_table[choice.table].append((choice.gradient, credit))
    for name, pairs in by_table.items():
        gradients, gains = map(np.array, zip(*pairs, strict=True))
        spread = gradients.T @ gradients + RIDGE * np.eye(gradients.shape[1])
        change = np.linalg.solve(spread, gradients.T @ gains.astype(np.float32)).reshape(len(tables[name]), -1)
        decay = np.array([DECAY, *[DECAY_OF_A_CIRCUMSTANCE] * (change.shape[1] - 1)])
        cells = np.array(list(tables[name].values()))
        cells += step * (change - decay * cells)
        tables[name] = dict(zip(tables[name], map(tuple, cells.tolist()), strict=True))


def _write(tables: dict[str, fitted.Table]) -> None:
    path = Path(fitted.__file__)
    text = path.read_text(encoding="utf-8")
    for name, table in tables.items():
        start = text.index(f"{name}: Table")
        for row, cells in table.items():
            figures = ",".join(f"{round(cell, 1) + 0:5.1f}" for cell in cells)
            text = text[:start] + re.sub(rf'("{row}": +)\(.*\)', rf"\1({figures})", text[start:], count=1)
    path.write_text(text, encoding="utf-8")


def fit(folder: Path, rounds: int) -> None:
    subprocess.run([sys.executable, "-m", "generator", "new", folder / "starter"], check=True, capture_output=True)
    packs = [folder / "starter", *(write_raid(folder, number) for number in range(RAIDS))]
    tables = {name: dict(getattr(fitted, name)) for name in TABLES}
    wins, played, critic, whim = np.ones(len(packs)), np.full(len(packs), 2.0), None, Random()
    with Pool() as pool:
        for round_ in range(rounds):
            evenness = (wins * (played - wins) / played**2)[1:]
            shares = [STARTER_SHARE, *(1 - STARTER_SHARE) * evenness / evenness.sum()]
            battles = sorted(whim.choices(range(len(packs)), shares, k=GAMES // BATCH))
            jobs = [(tables, packs[one], one, [str(whim.random()) for _ in range(BATCH)]) for one in battles]
            games = [game for batch in pool.map(_play, jobs, chunksize=2) for game in batch if game.positions]
            critic, chances = _critic(games, critic)
            if round_:
                _improve(tables, _credits(games, chances), STEP * min(1, 0.1 + 2 * (1 - round_ / rounds)))
                _write(tables)
            wins, played = 0.9 * wins + 0.01, 0.9 * played + 0.02
            for game in games:
                wins[game.battle] += game.raiders_won
                played[game.battle] += 1
            print(f"Round {round_ + 1}: the raiders win {wins[0] / played[0]:.0%} of the starter", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        fit(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 100)
