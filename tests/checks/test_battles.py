"""Forces, set-ups, teams, victories and distances, in scenarios and their variants."""

from fractions import Fraction
from random import Random

import pytest

from generator.game.hexes import Grid
from generator.game.passability import TerrainMap
from generator.game.terrain import MapTerrain
from generator.kit import open_pack
from generator.pack.scalars import Allowance, Hex
from tests.checks.cases import findings, pointed_at, said
from tests.support import edit, write

PACK = """\
id: ford
title: Ford
extends: ogre-base
sides:
  red: {name: Red, color: "#601010"}
  blue: {name: Blue, color: "#4070d0"}
  gold: {name: Gold, color: "#f0d060"}
units:
  car: {name: Car, kind: armor, move: 2, attack: 2, range: 1, defense: 1, points: 3, counters: 99}
  foot: {name: Foot, kind: infantry, strength: 1, move: 1, attack: 1, range: 1, defense: 1, points: 1, counters: 99}
  van: {name: Van, side: red, kind: transport, move: 6, defense: 1, counters: 9}
  fort: {name: Fort, kind: structure, defense: 2, counters: 9}
records:
  hulk:
    name: Hulk
    counters: 1
    systems:
      rack: {name: Rack, attack: 3, range: 2, defense: 2, fires_from: shells}
    stores:
      shells: {name: Shells, count: 6, lost_with_rack: 2}
    track: {name: Treads, total: 8, bands: [{left: 5-8, move: 2}, {left: 1-4, move: 1}, {left: 0, move: 0}]}
terrain:
  bog: {name: Bog, cost: {armor: 2}, defense: {infantry: x2}}
  lane: {name: Lane, line: road, cost: 1/2}
maps:
  m:
    name: M
    columns: 2
    rows: 12
    hexes: {bog: [0101]}
    routes: {lane: [[0101, 0201]]}
    zones:
      top: {rows: 1}
      fields: {rows: 1-3, except: top}
      bottom: {rows: 12}
scenarios:
  s:
    name: S
    map: m
    turns: 6
    turn_order: [red, blue, gold]
    teams: [[blue, gold]]
    forces:
      red: {units: {hulk: 1}, enters: bottom}
      blue:
        setup: [top, fields]
        units: {fort: 1, foot: 3}
        at: {fort: 0101, foot: {0202: 2}}
        buy: {points: 7, from: [car, foot], most: {car: 2}, suggested: {car: 2, foot: 1}}
        limits: [{zone: fields, attack: 6}]
      gold:
        arrives: [{turn: 2, enters: top, units: {car: 1}}]
    victory:
      - {side: red, all: [{destroy: fort}, {reach: fields}]}
      - {side: blue, hold: top}
    variants:
      v: {name: V}
"""
HOLD, RED = "{side: blue, hold: top}", "{units: {hulk: 1}, enters: bottom}"
RAID, LIMITS = "{side: red, all: [{destroy: fort}, {reach: fields}]}", "[{zone: fields, attack: 6}]"


def points(text):
    return "    variants:", f"    victory_points: {{{text}}}\n    variants:"


def results(*margins, head="margin_for: red, "):
    rows = ", ".join(f"{{margin: {margin}, name: R}}" for margin in margins)
    return points(f"{head}awards: [{{destroy: any, points: 1}}], results: [{rows}]")


@pytest.fixture
def check(tmp_path):
    def check(*edits):
        write(tmp_path, {"pack.yaml": PACK})
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            edit(tmp_path / "pack.yaml", old, new)
        return findings(tmp_path)

    return check


# The edits, the code, the text at the caret, and a part of the message.
FAULTS = [
    (("[red, blue, gold]", "[red, blue, gld]"), "unknown-id", "gld", "no side"),
    (("[[blue, gold]]", "[[blue, gld]]"), "unknown-id", "gld", "no side"),
    (("[[blue, gold]]", "[[blue, gold, ogre]]"), "not-in-scenario", "ogre", "no force"),
    (("enters: bottom", "enters: bottom, entry_chosen_by: blu"), "unknown-id", "blu}", "no side"),
    (("enters: bottom", "enters: bottom, entry_chosen_by: blue"), "unused", "blue", "no choice"),
    (("except: top", "except: tpo"), "unknown-id", "tpo", "no zone"),
    (("zone: fields", "zone: feilds"), "unknown-id", "feilds", "no zone"),
    (("enters: top", "enters: tpo"), "unknown-id", "tpo", "no zone"),
    (("{armor: 2}", "{armour: 2}"), "unknown-id", "armour", "no unit"),
    (("{infantry: x2}", "{hulk.rack: x2}"), "unknown-id", "hulk.rack", "no unit"),
    (("hold: top", "hold: top, who: fot"), "unknown-id", "fot", "no unit"),
    (("fires_from: shells", "fires_from: shels"), "unknown-id", "shels", "no store of 'hulk'"),
    (("enters: bottom", "enters: bottom, lost: {hulk.trak: 1}"), "unknown-id", "hulk.trak", "no system"),
    (("enters: bottom", "enters: bottom, lost: {mark_v.track: 1}"), "not-in-scenario", "mark_v", "fields no"),
    (("enters: bottom", "enters: bottom, lost: {hulk.shells: 7}"), "out-of-range", "7", "only 6"),
    (points("awards: [{side: rde, destroy: any}]"), "unknown-id", "rde", "no side"),
    (points("awards: [{exit: tpo}]"), "unknown-id", "tpo", "no zone"),
    (points("awards: [{side: blue, destroy: car}]"), "unreachable-goal", "car", "cannot be earned"),
    (points("awards: [{destroy: fort}]"), "no-points", "fort", "none of them"),
    ((", fires_from: shells", ""), "unused", "shells", "no rack"),
    (("fires_from: shells", "fires_from: shells, one_shot: true"), "extra-figure", "one_shot", "one shot"),
    (("lost_with_rack: 2", "lost_with_rack: 7"), "out-of-range", "7", "only 6"),
    (("top: {rows: 1}", "top: {rows: 1, except: fields}"), "zone-loop", "", "leaves itself out"),
    (("rows: 1-3,", "rows: 1,"), "empty-zone", "top", "leaves zone 'fields' no hexes"),
    (("[[blue, gold]]", "[[blue, gold], [gold]]"), "bad-team", "gold]]", "twice"),
    (("turns: 6", "turns: 6\n    first: blue"), "bad-order", "blue", "starts with 'red'"),
    (("[red, blue, gold]", "[red, blue]"), "bad-order", "turn_order", "leaves out 'gold'"),
    (("{0202: 2}", "{0202: 1, 0213: 1}"), "off-map", "0213", "not on map"),
    (("{0202: 2}", "{0202: 2, 0203: 2}"), "over-pinned", "foot", "4 of 'foot' are pinned"),
    (("        buy:", "        within: {fort: fields}\n        buy:"), "over-pinned", "fort", "fields 1"),
    (("[car, foot]", "[car, foot, van]"), "no-points", "van", "no price"),
    (("most: {car: 2}", "most: {van: 2}"), "not-for-sale", "van", "'most' names"),
    (("points: 7", "points: 6"), "bad-purchase", "suggested", "costs 7 points, out of 6"),
    (("most: {car: 2}", "most: {car: 1}"), "bad-purchase", "2, foot", "may have 1"),
    (("enters: bottom", "enters: bottom, buy: {points: 2, from: car}"), "bad-purchase", "2", "nothing"),
    (("{0202: 2}", "{0101: 1}"), "no-room", "0101", "need 2 hexes"),
    (("foot: 3}", "foot: 9}", LIMITS, "[]"), "no-room", "top", "need 7 hexes"),
    (("      gold:", "      gold:\n        units: {car: 1}\n        at: {car: 0101}"), "no-room", "0101", "need 2"),
    ((RED, "{units: {hulk: 1, car: 1}, enters: bottom, at: {car: 0202}}"), "shared-hex", "0202: 2", "'red'"),
    (("attack: 6", "attack: 1"), "over-limit", "fields", "pins 2 Attack"),
    ((LIMITS, "[{zone: fields, attack: 6}, {zone: top, attack: 1}]"), "over-limit", "fields", "8"),
    (("top, fields]", "fields]"), "over-limit", "fields", "must set up 8 Attack"),
    (("turn: 2", "turn: 7"), "too-late", "7", "after turn 6"),
    (
        (
            "{bog: [0101]}",
            "{bog: [0101], crater: [0108]}",
            "enters: top",
            "enters: pit",
            "      top:",
            "      pit: {hexes: 0108}\n      top:",
        ),
        "no-room",
        "pit",
        "cannot stand",
    ),
    (("    teams: [[blue, gold]]\n", ""), "cannot-win", "victory", "'gold' has no way"),
    (("hold: top", "hold: top, who: van"), "unreachable-goal", "top", "'hold: top'"),
    (("hold: top", "eliminate: gold"), "unreachable-goal", "gold", "'eliminate: gold'"),
    (("hold: top", "hold: top, attack_left: 99"), "unreachable-goal", "top", "attack_left"),
    ((RAID, f"{{side: red, destroy: fort}}\n      - {RAID}"), "hidden-victory", "{side: red, all", "number 1"),
    (results("1+", "-1 or less"), "gap", "-1 or less", "a margin of 0"),
    (results("0+", "-5 to -1"), "gap", "-5", "a margin of -6 or less"),
    (results("0+", "2 or less"), "overlap", "2 or less", "a margin of 0 to 2"),
    (results("0+", "-3 to -1", head=""), "out-of-range", "-3", "cannot be negative"),
    (("{name: V}", "{name: V, turns: 1}", RAID, "{side: red, reach: bottom}"), "too-late", "2", "in 's/v', these"),
    (
        ("{name: V}", "{name: V, forces: {red: {lost: {hulk.track: 4}}}}", RAID, "{side: red, destroy: fort}"),
        "too-far",
        "fort",
        "in 's/v'",
    ),
]


@pytest.mark.parametrize(("edits", "code", "at", "words"), FAULTS, ids=[f"{fault[1]} {fault[2]}" for fault in FAULTS])
def test_a_fault_is_told_once_at_its_place(check, edits, code, at, words):
    found = check(*edits)
    assert [finding.code for finding in found] == [code], found
    assert words in found[0].message and found[0].hint
    assert pointed_at(found[0]).startswith(at)


@pytest.mark.parametrize(
    "edits",
    [
        (),
        results("0+", "-1 or less"),
        results("0", "1+", head=""),
        ("    teams: [[blue, gold]]\n", "", *points("awards: [{destroy: any, points: 1}]")),
        (RAID, f"{RAID}\n      - {{side: red, destroy: fort, at_end: true}}"),
        (LIMITS, "[{zone: fields, attack: 6}, {zone: top, attack: 2}]"),
        ("    turns: 6\n", "", "hold: top", "survive: fort, at_end: true"),
    ],
)
def test_what_is_sound_brings_nothing(check, edits):
    assert check(*edits) == []


def test_a_unit_with_a_hex_and_a_zone_still_builds(check):
    (found,) = check("        buy:", "        within: {fort: fields}\n        buy:")
    assert found.severity == "warning"


BOG = ("bog: [0101]", "bog: [0101, 0108, 0208, 0107, 0207]")
LANE = ("[[0101, 0201]]", f"[[{', '.join(f'01{row:02}' for row in range(1, 13))}]]")
CAR = "{units: {car: 1}, enters: bottom}"
BOOST = (
    "terrain:",
    "rules: {dash: {name: Dash, who: car, text: '{{ rules.dash.move }}', figures: {move: 2}}}\nterrain:",
)


@pytest.mark.parametrize(
    ("force", "goal", "edits", "turns"),
    [
        (CAR, "reach: top", (), 6),
        (CAR, "exit: top", (), 7),
        (CAR, "reach: top", BOG, 7),
        (CAR, "reach: top", LANE, 4),
        (CAR, "reach: top", BOOST, 3),
        (CAR, "reach: top", ("move: 2, attack", "move: 2/1, attack"), 4),
        (CAR, "reach: top", ("move: 2, attack", "move: (2), attack"), 11),
        (CAR, "destroy: fort", (), 6),
        (CAR, "destroy: fort", (BOOST[0], BOOST[1].replace("move", "range")), 5),
        (CAR, "destroy: fort", ("attack: 2, range: 1", "attack: 2, range: 4"), 4),
        (CAR, "destroy: foot", ("top, fields]", "top]", ", foot: {0202: 2}", "", LIMITS, "[]"), 4),
        ("{units: {car: 1}, setup: bottom}", "exit: top", (), 6),
        ("{arrives: {turn: 3, units: {car: 1}, enters: bottom}}", "hold: top", (), 8),
        ("{buy: {points: 3, from: [car, foot]}, enters: bottom}", "reach: top", (), 6),
        ("{units: {car: 1, foot: 1}, enters: bottom}", "reach: top, count: 2", (), 12),
        ("{units: {van: 1, foot: 1}, enters: bottom}", "reach: top, who: foot", (), 2),
        (CAR, "all: [{destroy: fort}, {exit: bottom}]", (), 11),
        (CAR, "all: [{reach: bottom}, {destroy: fort}]", (), 11),
        ("{units: {car: 2}, enters: bottom}", "all: [{destroy: fort}, {exit: bottom}]", (), 6),
        ("{units: {car: 2}, enters: bottom}", "all: [{destroy: fort}, {exit: bottom, count: 2}]", (), 11),
    ],
)
def test_a_goal_needs_so_many_turns(check, force, goal, edits, turns):
    def too_far(turns):
        found = check(RED, force, RAID, f"{{side: red, {goal}}}", "turns: 6", f"turns: {turns}", *edits)
        assert all(finding.severity == "warning" for finding in found), found
        return [message for code, message in said(found) if code == "too-far"]

    assert too_far(turns) == []
    (message,) = too_far(turns - 1)
    assert f"too far for 'red' in {turns - 1} turn" in message


@pytest.mark.parametrize("seed", range(8))
def test_reach_agrees_with_playing_out_every_move(tmp_path, seed):
    random = Random(seed)
    hexes = list(Grid(2, 12))
    ground = {name: [str(hex_) for hex_ in random.sample(hexes[1:], n)] for name, n in (("bog", 9), ("crater", 2))}
    lane = [f"02{row:02}" for row in range(4, random.randint(6, 12))]
    pack = PACK.replace("{bog: [0101]}", str(ground)).replace("[[0101, 0201]]", str([lane]))
    game = open_pack(write(tmp_path, {"pack.yaml": pack})).game
    board, car = game.maps["m"], game.units["car"]
    terrain, move = MapTerrain(game, board), Allowance(random.randint(1, 3), random.choice([None, 1, 2]))

    def walk(hex_, left):
        yield hex_
        for step in Grid.of(board).neighbors(hex_):
            if (cost := terrain.step_cost(car, hex_, step)) and cost <= left:
                yield from walk(step, left - cost)

    start = here = frozenset([Hex(1, 1)])
    for turns in range(1, 5):
        for allowance in (move.first, move.second or 0):
            here = {end for hex_ in here for end in walk(hex_, Fraction(allowance))}
        ground, moves = TerrainMap(game, board), [move.first, move.second or 0] * turns
        assert ground.after_moves(ground.mobility(car), ground.hexes(start), moves, None) == ground.hexes(here)


def test_a_shot_flies_over_hexes_that_the_map_leaves_out(check):
    gap = ("    rows: 12\n", "    rows: 12\n    omit: [0106, 0206]\n", "attack: 2, range: 1", "attack: 2, range: 6")
    assert [one.code for one in check(RED, CAR, RAID, "{side: red, destroy: foot}", *gap)] == ["no-side"]


def test_every_scenario_of_a_large_pack_is_searched(tmp_path):
    battle = "{name: S, map: m, turns: %d, forces: {red: %s, blue: {units: {fort: 1}, setup: top}}, victory: [%s]}"
    scenarios = [f"  s{turns}: " + battle % (turns, CAR, "{side: red, reach: top}") for turns in range(20, 60)]
    pack = PACK.partition("scenarios:")[0].replace("columns: 2", "columns: 99").replace("rows: 12", "rows: 99")
    write(tmp_path, {"pack.yaml": pack + "scenarios:\n" + "\n".join(scenarios)})
    late = [message for code, message in said(findings(tmp_path)) if code == "too-far"]
    assert late == [f"'reach: top' is too far for 'red' in {turns} turns" for turns in range(20, 50)]
