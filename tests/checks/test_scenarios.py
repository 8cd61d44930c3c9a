"""Scenarios, maps and paths."""

import pytest

from tests.checks.cases import MAP, SCENARIO, assert_only, edited, findings, said
from tests.support import edit, write

WALL = "[0106, 0206, 0306, 0406]"
FENCE = "[0106/0107, 0106/0207, 0206/0207, 0207/0306, 0306/0307, 0306/0407, 0406/0407]"
NO_PATH = [("no-path", "no unit of 'ogre' has a path to 'command_post'")]


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "at", "message"),
    [
        (MAP, "[0305]", "[0305, 0505]", "off-map", "0505", "hex 0505 is not on map 'yard'"),
        (MAP, "[0305]", "0300", "off-map", "0300", "hex 0300 is not on map 'yard'"),
        (MAP, "0102/0203", "0109/0110", "off-map", "0109", "hex 0110 is not on map 'yard'"),
        (MAP, "0102, 0103]", "0102, 0113]", "off-map", "0113", "hex 0113 is not on map 'yard'"),
        (MAP, "0404: Gate", "0414: Gate", "off-map", "0414", "hex 0414 is not on map 'yard'"),
        (MAP, "around: 0204", "around: 2004", "off-map", "2004", "hex 2004 is not on map 'yard'"),
        (MAP, "rows: 1-2", "rows: 1-12", "off-map", "1-12", "row 12 is not on map 'yard'"),
        (MAP, "{rows: 9}", "{columns: 5+}", "off-map", "5+", "column 5 is not on map 'yard'"),
        (SCENARIO, "0401", "0501", "off-map", "0501", "hex 0501 is not on map 'yard'"),
        (MAP, "0102/0203", "0102/0201", "not-neighbors", "0102", "hexes 0102 and 0201 do not touch"),
        (MAP, "0102/0203", "0102/0102", "not-neighbors", "0102", "hexes 0102 and 0102 do not touch"),
        (MAP, "rows: 9\n", "rows: 9\nhigh_columns: odd\n", "not-neighbors", "0102", "hexes 0102 and 0203 do not touch"),
        (MAP, "0101, 0102,", "0101, 0302,", "not-neighbors", "0302", "hexes 0101 and 0302 do not touch"),
        (MAP, "0101, 0102, 0103", "0101", "bad-value", "[0101]", "a route needs two hexes or more"),
        (MAP, "{rows: 9}", "{name: Lane}", "empty-zone", "lane", "zone 'lane' has no hexes"),
        (MAP, "radius: 1", "radius: 1, rows: 9", "empty-zone", "pit", "zone 'pit' has no hexes"),
        (MAP, "around: 0204", "rows: 4", "missing-key", "1", "'pit' has a radius, and no hex to measure it from"),
        (
            SCENARIO,
            "  - {side: ogre, destroy: command_post}\n",
            "",
            "cannot-win",
            "victory",
            "'ogre' has no way to win 'yard-raid'",
        ),
        (SCENARIO, "tank: 2", "tank: 6", "no-room", "camp", "these units need 9 hexes, and zone 'camp' has room in 8"),
        (
            SCENARIO,
            "sappers: 2",
            "sappers: 8",
            "no-room",
            "camp",
            "these units need 9 hexes, and zone 'camp' has room in 8",
        ),
        (
            SCENARIO,
            "0401}",
            "0401, tank: 0401}",
            "no-room",
            "0401",
            "these units need 2 hexes, and hex 0401 has room in 1",
        ),
        (
            SCENARIO,
            "0401",
            "0305",
            "no-room",
            "0305",
            "'command_post' cannot stand in hex 0305, because of its terrain",
        ),
        (
            MAP,
            "[0305]",
            "[0109, 0209, 0309, 0409]",
            "no-room",
            "lane",
            "'mark_iii' cannot stand in zone 'lane', because of its terrain",
        ),
        (MAP, "[0305]", WALL, "no-path", "command_post", NO_PATH[0][1]),
    ],
)
def test_a_fault_on_the_ground(salvage, file, old, new, code, at, message):
    assert_only(edited(salvage, file, old, new), code, at, message)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (SCENARIO, "tank: 2", "tank: 5"),
        (SCENARIO, "sappers: 2", "sappers: 7"),
        (SCENARIO, "0401}", "0401, sappers: 0301}"),
        (MAP, "{rows: 9}", "{rows: 9+}"),
        (MAP, "[0305]", "[0106, 0206, 0406]"),
        (MAP, "[0102/0203]", FENCE),
    ],
)
def test_ground_that_will_just_do(salvage, file, old, new):
    assert edited(salvage, file, old, new) == []


def test_barred_hexes_give_no_room(salvage):
    edit(salvage / MAP, "[0305]", "[0201, 0202, 0301]")
    assert findings(salvage) == []
    found = edited(salvage, SCENARIO, "tank: 2", "tank: 3")
    assert said(found) == [("no-room", "these units need 6 hexes, and zone 'camp' has room in 5")]


def test_a_force_needs_units_and_a_start(salvage):
    edit(salvage / MAP, "  lane: {rows: 9}\n", "")
    assert said(edited(salvage, SCENARIO, "    enters: lane\n", "")) == [
        ("no-start", "nothing says where 'ogre' starts")
    ]
    assert edited(salvage, SCENARIO, "  ogre:\n", "  ogre:\n    text: Start anywhere.\n") == []
    found = edited(salvage, SCENARIO, "{mark_iii: 1}", "{}")
    assert ("empty-force", "'ogre' has no units in 'yard-raid'") in said(found)


def test_surviving_needs_a_last_turn(salvage):
    (salvage / "cards.yaml").unlink()
    assert edited(salvage, SCENARIO, "immobilize: mark_iii", "survive: crane") == []
    found = edited(salvage, SCENARIO, "turns: 6\n", "")
    assert_only(found, "missing-key", "crane", "'crane' has to survive to the last turn, and there is none")


def test_a_ridge_stops_a_tank_but_a_road_crosses_it(salvage):
    edit(salvage / MAP, "[0102/0203]", FENCE)
    edit(salvage / SCENARIO, "{mark_iii: 1}", "{heavy_tank: 1, mark_iii: 1}")
    assert findings(salvage) == []
    edit(salvage / "rules.yaml", "terrain:", "terrain:\n  ridge: {open_to: infantry}")
    assert said(findings(salvage)) == NO_PATH
    assert edited(salvage, MAP, "[0101, 0102, 0103]", "[0106, 0107]") == []


def test_a_zone_behind_a_wall_cannot_be_reached(salvage):
    edit(salvage / SCENARIO, "destroy: command_post", "destroy: tank")
    assert edited(salvage, MAP, "[0305]", WALL) == []
    found = edited(salvage, SCENARIO, "immobilize: mark_iii", "reach: lane")
    assert said(found) == [("no-path", "no unit of 'crew' has a path to 'lane'")]


def test_a_target_that_moves_must_come_within_range(salvage):
    edit(salvage / SCENARIO, "destroy: command_post", "destroy: tank")
    found = edited(salvage, MAP, "[0305]", str([f"0{c}0{r}" for c in range(1, 5) for r in range(6, 9)]))
    assert said(found) == [("no-path", "no unit of 'crew' has a path to 'mark_iii'")]


@pytest.mark.parametrize(("range_", "codes"), [(3, ["no-path"]), (30, [])])
def test_a_special_attack_lends_its_range_to_a_gun_that_cannot_move(outpost, range_, codes):
    (scenario,) = (outpost / "scenarios").iterdir()
    edit(outpost / "roster.yaml", "move: 2", "move: 0")
    edit(scenario, "{side: guard, immobilize: mark_iii}", "{side: guard, destroy: howitzer}")
    edit(scenario, "{mark_iii: 1}", "{mark_iii: 1, howitzer: 1}")
    edit(scenario, "{skimmer: 2, tank: 3, militia: 2, colossus: 1,", "{tank: 1,")
    lob = f"{{name: Lob, who: tank, instead_of: normal, text: Far., figures: {{range: {range_}}}}}"
    write(outpost, {"rules.yaml": f"rules: {{lob: {lob}}}"})
    assert [finding.code for finding in findings(outpost) if finding.code != "unused"] == codes
