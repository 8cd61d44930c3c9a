import pytest

from tests.checks.cases import BOOKLET, assert_only, edited, pointed_at


@pytest.mark.parametrize(
    ("sentence", "at", "message", "hint"),
    [
        ("Siege Tanks fire with Attack 4.", "Attack 4", None, "{{ units.tank.attack }}"),
        ("The Siege Tank has Attack 4/2.", "Attack 4/2", None, "{{ units.tank.attack }}"),
        ("A mine has Attack 9.", "Attack 9", None, "give the figure a home"),
        ("Sappers hide. It has Attack 9.", "Attack 9", None, "give the figure a home"),
        ("The Crane walks on 16 Pistons.", "16 Pistons", None, "{{ records.crane.track.total }}"),
        (
            "The Crane walks on 18 Pistons.",
            "18 Pistons",
            "this says '18 Pistons', but records.crane.track.total is 16",
            "",
        ),
        (
            "Siege Tanks fire with Attack 5.",
            "Attack 5",
            "this says 'Attack 5', but units.tank.attack is 4",
            "{{ units.tank.attack }}",
        ),
        ("A Siege Tank’s **Defense:** 2", "Defense", "this says 'Defense 2', but units.tank.defense is 3", ""),
        (
            "Unlike a Siege Tank, Sappers have a Range of 2.",
            "Range",
            "this says 'Range 2', but units.sappers.range is 1",
            "",
        ),
        ("A Lance has\nRange\n4.", "Range", "this says 'Range 4', but records.crane.systems.lance.range is 3", ""),
        ("A Volley is Attack 7.", "Attack", "this says 'Attack 7', but rules.volley.attack is 8", ""),
    ],
)
def test_a_typed_figure(salvage, sentence, at, message, hint):
    code = "wrong-figure" if message else "typed-figure"
    message = message or f"'{at}' is typed, so it will not follow a change"
    assert_only(edited(salvage, BOOKLET, "Take it apart.", sentence), code, at, message, hint)


@pytest.mark.parametrize(
    "sentence",
    [
        "Sappers have Attack {{ units.sappers.attack }}.",
        "Cut the Crane to Move 0, or ram it at Range 0.",
        "It must have Move 1 or more.",
        "Move 2 hexes, then attack 3 times.",
        "Attack 2 units at once.",
        "Cross off 3 Pistons.",
        "A counter shows `Attack 4` first.",
    ],
)
def test_numbers_that_are_not_figures(salvage, sentence):
    assert edited(salvage, BOOKLET, "Take it apart.", sentence) == []


def test_an_entry_is_the_subject_of_its_own_text_and_each_figure_has_its_own_place(salvage):
    text = ">-\n      Slow, with Attack 3 and Move\n      2.\n\n      Still Attack 3."
    edit_in_the_last_unit = "strength: 2", f"strength: 2\n    text: {text}"
    found = edited(salvage, "roster.yaml", *edit_in_the_last_unit)
    assert [(f.code, f.line, pointed_at(f)) for f in found] == [
        ("wrong-figure", 25, "Attack 3 and Move"),
        ("typed-figure", 25, "Move"),
        ("wrong-figure", 28, "Attack 3."),
    ]
