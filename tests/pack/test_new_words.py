"""A word that the format has come to use still means what an older pack meant by it."""

from generator import load
from generator.game.ruleset import stat_of, steps_of
from generator.game.selectors import matches_any
from tests.support import edit


def test_a_stat_called_color_stays_a_stat(front):
    edit(front / "pack.yaml", "stats:", "stats:\n  color: {name: Color}")
    edit(front / "pack.yaml", "back: {power: 3}", "color: B, back: {power: 3, color: C}")
    pack = load(front)
    steps = steps_of(pack.game.units["r1"])
    assert [(stat_of(step, "color"), step.color) for step in steps] == [("B", None), ("C", None)]
    assert pack.values["units"]["r1"]["color"] == "B"


def test_a_side_selects_its_units_unless_a_tag_has_its_name(front):
    def selected():
        return [id_ for id_, unit in load(front).game.units.items() if matches_any(unit, ["blue"])]

    assert selected() == ["b1", "b2"]
    edit(front / "pack.yaml", "name: First,", "name: First, tags: blue,")
    assert selected() == ["r1"]
