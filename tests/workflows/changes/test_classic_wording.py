"""What a change list says of the keys of a classic game."""

import pytest

from generator.game.mix import work_out_mix
from generator.pack.load import read_pack
from generator.workflows.changes.differences import compare_values
from generator.workflows.changes.narrator import narrate
from generator.workflows.changes.odds_shifts import odds_changes
from tests.support import FRONT, edit


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("leave: never", "leave: freely", "Rules of play: units leave an enemy zone of control: never -> freely"),
        ("compulsory: true, ", "", "Rules of play: attacks are compulsory: yes -> no"),
        ("advance: 1", "advance: all", "Rules of play: units that may advance: 1 -> all"),
        ("do: rally", "do: rally, who: foot", "Rules of play: phase Rest (rally) -> Rest (rally, Foot)"),
        ("    - {name: Rest, do: rally}\n", "", "Rules of play: phase Rest (rally) removed"),
        ("hexes: 2", "hexes: 1", "Combat table: result DR: defender retreats 2 -> defender retreats 1"),
        ("Lull, do: []", "Lull", "Combat table: result NE: nothing -> only what its text says"),
        ("per_hex: 1", "per_hex: 1\n  shifts: add", "Combat table: shifts in one hex: best -> add"),
        ("at_most: 1", "at_most: 0", 'Condition "Mud": most hexes in a move 1 -> 0'),
        ("{power: 6}", "{power: 8}", 'Condition "Shaken": after losing Power 6 -> 8'),
        (
            "conditions:",
            "conditions:\n  fog: {name: Fog, turns: 1, move_by: -1}",
            'Condition "Fog": added (turns 1, Move -1)',
        ),
        ("steps: 2", "steps: 3", "Push: Blue replacement steps 2 -> 3"),
        ("supply: west", "supply: [west, town]", "Push: Red traces supply to west -> town, west"),
        ("control: town", "control: town, hexes: 1", "Push: win for Red (control town) hexes none -> 1"),
    ],
)
def test_a_change_is_told_in_the_words_of_the_game(front, old, new, said):
    edit(next(file for file in sorted(front.rglob("*.yaml")) if old in file.read_text()), old, new)
    was, now = read_pack(FRONT).values, read_pack(front).values
    assert [f"{line.subject}: {line.text}" for line in narrate(was, now, compare_values(was, now))] == [said]


def test_a_result_that_becomes_prose_changes_no_chance(front):
    edit(front / "rules.yaml", "Lull, do: []", "Lull")
    pack = read_pack(front)
    assert odds_changes(read_pack(FRONT).values, pack.game, work_out_mix(pack)) == []
