"""Times what the engine does inside one process: copying a state, listing choices, and a game of many units."""

import tempfile
import time
import timeit
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import generator
from generator.game.rulebook.compiler import CompiledBattle
from generator.play.bots.lineup import Lineup
from generator.play.core.state import State

MEETING = """\
id: meeting
title: Meeting
extends: ogre-base
sides: {{red: {{name: Red, color: "#aa3333"}}, blue: {{name: Blue, color: "#3333aa"}}}}
maps: {{plain: {{name: Plain, columns: 30, rows: 30, zones: {{north: {{rows: 1-8}}, south: {{rows: 23-30}}}}}}}}
scenarios:
  meeting:
    name: Meeting
    map: plain
    turns: 12
    forces:
      red: {{setup: north, {force}}}
      blue: {{setup: south, {force}}}
    victory: [{{side: red, eliminate: blue}}, {{side: blue, eliminate: red}}]
"""


def _lineups(pack: str | Path) -> Iterator[Lineup]:
    game = generator.load(pack).game
    for battle in game.scenarios.values():
        book = CompiledBattle(game, battle).book
        yield Lineup(book, dict.fromkeys(book.sides, "strong"))


def _slowest_copy() -> float:
    states: list[State] = []
    for lineup in _lineups("orks-and-ogre"):
        lineup.play([{}, {}], "1", logged=True, look=lambda state: states.append(state.copy()))
    return max(min(timeit.repeat(state.copy, number=50, repeat=5)) / 50 for state in states[::10])


def _slowest_choices() -> float:
    slowest = 0.0
    pack = generator.load("orks-and-ogre")
    for scenario in pack.game.scenarios:
        game = generator.play(pack, scenario=scenario, search=False)
        while game.side:
            slowest = max(slowest, min(timeit.repeat(partial(getattr, game, "choices"), number=1, repeat=3)))
            game.choose(game.advice())
    return slowest


def _a_game(folder: Path, force: str, games: int) -> float:
    pack = Path(tempfile.mkdtemp(dir=folder))
    (pack / "pack.yaml").write_text(MEETING.format(force=force), encoding="utf-8")
    [lineup] = _lineups(pack)
    lineup.play([{}, {}], "to fill the tables")
    start = time.process_time()
    for number in range(games):
        lineup.play([{}, {}], str(number))
    return (time.process_time() - start) / games


def engine_lines(folder: Path) -> Iterator[str]:
    yield f"Copying a state of an Ork scenario, at worst: {_slowest_copy() * 1e6:.0f} microseconds (target 30)"
    yield f"Listing a player's choices there, at worst: {_slowest_choices() * 1e3:.1f} ms (target 10)"
    fielded = "units: {{heavy_tank: {0}, missile_tank: {0}}}"
    few, many = _a_game(folder, fielded.format(5), 40), _a_game(folder, fielded.format(50), 4)
    yield f"Ten times the units: {many / few:.1f} x the time of a game (target 15 x)"
    bought = "buy: [{{name: Armor, points: {}, from: [heavy_tank, missile_tank]}}]"
    few, many = _a_game(folder, bought.format(100), 10), _a_game(folder, bought.format(1000), 2)
    yield f"A game with purchases of 1,000 points: {many:.2f} s, {many / few:.1f} x that with 100 (target 15 x)"
