"""Playtests small games that the bots were not tuned on, against laws that hold whatever the right win rate is.

usage: laws.py [GAMES]. It exits with 1 if a law is clearly broken: by more than the margin, and beyond its interval.
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import generator
from generator.workflows.playtest.intervals import rate

# Two searches of one game come out about this far apart.
MARGIN = 0.05
RAID = """\
id: raid
title: Raid
extends: ogre-base
sides: {{raiders: {{name: Raiders, color: "#aa3333"}}, guards: {{name: Guards, color: "#3333aa"}}}}
units:
  runner: {{name: Runner, kind: hover, move: {move}, attack: {attack}, range: {range}, defense: {defense}}}
  brute: {{name: Brute, kind: armor, move: 2, attack: 4, range: 1, defense: 4}}
  warden: {{name: Warden, kind: armor, move: 2, attack: 3, range: 2, defense: 2}}
  depot: {{name: Depot, kind: structure, move: 0, defense: 3}}
rules: {{{rules}}}
maps:
  moor:
    name: Moor
    columns: 9
    rows: 12
    hexes: {{crater: [{craters}]}}
    zones: {{home: {{rows: 1-4}}, edge: {{rows: 12}}}}
scenarios:
  raid:
    name: Raid
    map: moor
    turns: {turns}
    first: raiders
    forces:
      guards: {{setup: home, units: {{warden: 4, depot: 1}}, at: {{depot: {depot}}}}}
      raiders: {{enters: edge, units: {{runner: 3, brute: 2}}}}
    victory: [{{side: raiders, destroy: depot}}, {{side: guards, survive: depot}}]
"""
USUAL = {"move": 4, "attack": 2, "range": 1, "defense": 2, "turns": 8, "rules": ""}
USUAL |= {"craters": "0205, 0306, 0607, 0708", "depot": "0301"}
MIRRORED = {"craters": "0805, 0706, 0407, 0308", "depot": "0701"}
GAMBLE = """gamble: {name: Gamble, who: runner, target: {side: enemy}, text: It may make a weak attack instead.,
  effects: {when: instead_of_firing, range: 1, do: {attack: 1}}}"""
GAINS = {
    "An option": {"rules": GAMBLE},
    "More Move": {"move": 5},
    "More Range": {"range": 2},
    "More Attack": {"attack": 3},
    "More Defense": {"defense": 3},
    "More time": {"turns": 10},
}


def _pack(folder: Path, name: str, changes: dict[str, object]) -> Path:
    (folder / name).mkdir()
    (folder / name / "pack.yaml").write_text(RAID.format(**USUAL | changes), encoding="utf-8")
    return folder / name


def findings(folder: Path, games: int) -> Iterator[tuple[str, float, bool]]:
    """Each law, what it did to the side that should not lose by it, and whether it holds."""
    usual = _pack(folder, "usual", {})

    def wins(side: str, pack: Path = usual, **bots: str) -> int:
        return generator.playtest(pack, games=games, bots=bots).results[0].tally.wins(side)

    for number, (law, changes) in enumerate(GAINS.items()):
        result = generator.playtest(_pack(folder, f"gain-{number}", changes), against=usual, games=games).results[0]
        yield law, result.change("raiders").value, result.change("raiders").high >= -MARGIN
    raiders = wins("raiders")
    plain, mirrored = rate(raiders, games), rate(wins("raiders", _pack(folder, "mirrored", MIRRORED)), games)
    gap = max(plain.low - mirrored.high, mirrored.low - plain.high)
    yield "A mirrored map", mirrored.value - plain.value, gap <= MARGIN
    for side, won in ("raiders", raiders), ("guards", games - raiders):
        strong, basic = rate(won, games), rate(wins(side, **{side: "basic"}), games)
        yield f"strong in place of basic, as the {side}", strong.value - basic.value, strong.high >= basic.low - MARGIN


def main(games: int) -> int:
    broken = 0
    with tempfile.TemporaryDirectory() as scratch:
        for law, change, holds in findings(Path(scratch), games):
            print(f"{law:<45}{change * 100:+5.0f} points   {'holds' if holds else 'BROKEN'}", flush=True)
            broken += not holds
    return min(broken, 1)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000))
