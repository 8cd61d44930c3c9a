"""A set-up that is typed once is the same as one that is typed out, in the game and in all that is made from it."""

import io
import json
import zipfile

import pytest

import generator
from generator.game.mix import work_out_mix
from tests.support import copy_pack, edit, run, write

FILES = {
    "pack.yaml": """
        id: farms
        title: Farms
        spreadsheets: {units: roster.csv}
        sides: {blue: {name: Blue, color: "#2b4a7c"}, red: {name: Red, color: "#e58a78"}}
        stats: {combat: {name: Combat}, start: {name: Start}, turn: {name: Turn}, gate: {name: Gate}}
        kinds: {foot: {name: Foot, symbol: infantry}}
        maps: {field: {name: Field, columns: 5, rows: 5, zones: {east: {columns: 5}, west: {columns: 1}}}}
        """,
    "roster.csv": """
        id,name,side,kind,combat,move,back.combat,start,turn,gate,color
        b1,Guard,blue,foot,7,4,4,0101,,,
        b2,Line,blue,foot,5,4,3,0102,,,
        b3,Scouts,blue,foot,1,6,,,,,
        r1,Van,red,foot,6,4,3,0404,,,
        r2,Allies,red,foot,4,4,,,3,west,#d9d4c7
        r3,Levy,red,foot,2,4,,,3,east,
        """,
    "scenarios/raid.yaml": """
        name: Raid
        map: field
        turns: 5
        victory: [{side: blue, eliminate: red}, {side: red, eliminate: blue}]
        forces:
          blue: {units: all, setup: west}
          red: {from_stats: {at: start, turn: turn, enters: east}}
        """,
}
BLUE, RED = "{units: all, setup: west}", "{from_stats: {at: start, turn: turn, enters: east}}"
WAITING = "{at: {b1: 0101, b2: 0102}, pool: b3, reduced: all, replacements: {steps: 1, enters: west}, supply: west}"


@pytest.fixture
def farms(tmp_path):
    return write(tmp_path / "farms", FILES)


def change(folder, old, new):
    return edit(folder / "scenarios/raid.yaml", old, new)


def forces(folder):
    return generator.load(folder).game.scenarios["raid"].forces


def test_it_is_the_same_game_as_one_typed_out(farms):
    short = generator.load(farms)
    change(farms, BLUE, "{units: {b1: 1, b2: 1, b3: 1}, setup: west}")
    change(farms, RED, "{units: {r1: 1}, at: {r1: 0404}, arrives: {turn: 3, enters: east, units: {r2: 1, r3: 1}}}")
    assert generator.load(farms).values == short.values
    assert generator.load(farms).fingerprint == short.fingerprint


def test_units_that_have_hexes_or_wait_need_no_listing(farms):
    change(farms, BLUE, "{at: {b1: [0101, 0102], b2: {0103: 3}}, pool: b3, reduced: all}")
    blue = forces(farms)["blue"]
    assert (blue.units, blue.reduced, blue.pool) == ({"b1": 2, "b2": 3, "b3": 1}, ("b1", "b2"), ("b3",))
    numbers = {batch.component.id: batch.number for batch in work_out_mix(generator.load(farms)).batches}
    assert [numbers[id_] for id_ in ("b1", "b2", "b3")] == [2, 3, 1]


def test_all_leaves_out_what_arrives_and_pools_what_has_no_hex(farms):
    change(farms, BLUE, "{units: all, at: {b1: 0101}, pool: all, arrives: {turn: 2, enters: west, units: {b3: 1}}}")
    assert (forces(farms)["blue"].units, forces(farms)["blue"].pool) == ({"b1": 1, "b2": 1}, ("b2",))


def test_a_stat_may_name_each_units_way_in(farms):
    change(farms, "enters: east", "enters: gate")
    arrivals = forces(farms)["red"].arrives
    assert {one.enters: one.units for one in arrivals} == {
        ("west",): {"r2": 1},
        ("east",): {"r3": 1},
    }


def test_a_variant_or_a_house_rule_changes_only_what_it_names(farms):
    changes = "forces: {blue: {units: {b1: 0, b2: 2}}, red: {at: {r2: 0505}, units: {r1: 0}}}"
    house = f"{{id: house, title: House, extends: ../farms, scenarios: {{raid: {{{changes}}}}}}}"
    inherited = forces(write(farms.parent / "house", {"pack.yaml": house}))
    change(farms, "turns: 5", f"turns: 5\nvariants: {{late: {{name: Late, {changes}}}}}")
    for changed in (inherited, generator.load(farms).game.scenarios["raid"].variants["late"].forces):
        assert changed["blue"].units == {"b1": 0, "b2": 2, "b3": 1}
        assert list(changed["red"].at) == ["r2"]
        assert [arrival.units for arrival in changed["red"].arrives] == [{"r3": 1}]


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "words"),
    [
        ("roster.csv", "0404", "0909", "off-map", "0909"),
        ("roster.csv", "0404", "hill", "bad-value", "hill"),
        ("roster.csv", "0404,", "0404,2", "bad-value", "also arrives"),
        ("roster.csv", ",3,east", ",soon,east", "bad-value", "soon"),
        ("roster.csv", ",3,east", ",9,east", "too-late", "turn 9"),
        ("roster.csv", "#d9d4c7", "#334477", "alike-in-gray", "'r2' and its enemy 'blue'"),
        ("scenarios/raid.yaml", "at: start", "at: strat", "unknown-id", "did you mean 'start'"),
        ("scenarios/raid.yaml", "enters: east", "enters: eastt", "unknown-id", "did you mean 'east'"),
        (
            "scenarios/raid.yaml",
            "setup: west",
            "setup: west, from_stats: {turn: turn, enters: west}",
            "unused",
            "no unit",
        ),
        ("scenarios/raid.yaml", "setup: west", "setup: west, reduced: b3", "no-back", "one step"),
        ("scenarios/raid.yaml", "setup: west", "setup: west, reduced: r1", "not-in-scenario", "fields no 'r1'"),
        ("scenarios/raid.yaml", "setup: west", "setup: west, pool: b33", "unknown-id", "did you mean 'b3'"),
        ("scenarios/raid.yaml", "setup: west", "setup: west, pool: b3", "no-start", "out of the pool"),
        ("scenarios/raid.yaml", "setup: west", "setup: west, pool: b3, at: {b3: 0101}", "over-pinned", "also starts"),
    ],
)
def test_a_fault_is_told_once_where_it_was_typed(farms, file, old, new, code, words):
    line = edit(farms / file, old, new)
    finding, *others = generator.check(farms)
    assert not others
    assert (finding.code, finding.file, finding.line) == (code, file, line)
    assert words in f"{finding.message} {finding.hint}"


def test_a_unit_has_its_own_color_on_its_counter_alone(farms, tmp_path):
    generator.build(farms, tmp_path / "kit", only="counters")
    drawn = "".join(file.read_text() for file in (tmp_path / "kit/svg").glob("counters*"))
    assert "#d9d4c7" in drawn
    assert "#e58a78" in drawn


def test_diff_tells_who_moved_and_how_they_start(farms, tmp_path):
    new = write(tmp_path / "new", FILES)
    edit(new / "roster.csv", "0404", "0405")
    change(new, "setup: west", "setup: west, reduced: all, pool: b3")
    told = " ".join(run("diff", farms, new).output.split())
    assert "Red Van starts in 0404 -> 0405" in told
    assert "Guard, Line now reduced at the start" in told
    assert "Scouts now in the pool at the start" in told


def test_exports_lay_reduced_units_on_their_backs_and_the_pool_off_the_map(farms, tmp_path):
    change(farms, BLUE, WAITING)
    for program in ("tts", "vassal"):
        assert run("export", farms, "--to", program, "--out", tmp_path / program).exit_code == 0
    things = json.loads(next((tmp_path / "tts").rglob("farms-raid.json")).read_text())["ObjectStates"]
    placed = {thing["Nickname"]: thing["Transform"] for thing in things}
    assert [placed[name]["rotZ"] for name in ("Guard", "Line", "Scouts", "Van")] == [180, 180, 0, 0]
    assert placed["Scouts"]["posX"] > placed["Field"]["posX"] + placed["Field"]["scaleX"]
    assert "Blue: off the map, as if lost" in [thing["Text"]["Text"] for thing in things if "Text" in thing]

    module = zipfile.ZipFile(next((tmp_path / "vassal").rglob("*.vmod")))
    commands = zipfile.ZipFile(io.BytesIO(module.read("setup-1.vsav"))).read("savedGame").decode().split("\x1b")
    states = {name: next(one for one in commands if f";{name}/" in one).split("\t")[-2] for name in ("Guard", "Van")}
    assert {name: state.rstrip("\\") for name, state in states.items()} == {"Guard": "2", "Van": "1"}


def test_diff_tells_namesakes_apart(farms, tmp_path):
    edit(farms / "roster.csv", "Line", "Guard")
    new = copy_pack(farms, tmp_path / "new")
    edit(new / "roster.csv", "foot,5", "foot,6")
    assert "Guard (b2): Combat 5 -> 6" in run("diff", farms, new).output
