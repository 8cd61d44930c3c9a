"""What is on each side of a counter."""

import pytest

from tests.proofread import as_lines, commonest_color, face, small_kit, words_on

PACK = """
    id: faces
    title: Faces
    extends: ogre-base
    sides:
      blue: {name: Blue, color: "#274f73"}
      red: {name: Red, color: "#a02820"}
    units:
      tank: {name: Tank, side: blue, kind: armor, attack: 5, range: 2, defense: 3, move: 4, counters: 3}
      fort: {name: Fort, side: red, kind: structure, defense: 6, move: 0}
      rifles: {name: Rifles, side: red, kind: infantry, attack: 4, range: 5, defense: 6, move: 7, strength: 3}
    markers:
      coin: {name: Coin, worth: 1, color: "#e0b030", back: {name: Purse, worth: 5, color: "#307040"}}
    """


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    """Duplex, so that the backs are upright too."""
    return small_kit(tmp_path_factory.mktemp("faces"), PACK, backs="duplex")


def lines(kit, id_, side="front"):
    return as_lines(words_on(kit, face(kit, id_, side)))


@pytest.mark.parametrize(("id_", "letter"), [("tank-1", "A"), ("tank-2", "B"), ("tank-3", "C")])
def test_a_vehicle_has_its_figures_from_left_to_right_and_only_its_defense_when_disabled(kit, id_, letter):
    assert lines(kit, id_) == [f"Tank {letter}", "5/2 3 4"]
    assert lines(kit, id_, "back") == [f"Tank {letter}", "DISABLED", "3"]


def test_a_structure_is_never_disabled(kit):
    assert lines(kit, "fort-1") == lines(kit, "fort-1", "back") == ["Fort", "6 0"]


@pytest.mark.parametrize(("id_", "front", "back"), [("rifles-1", "3", "2"), ("rifles-change-1", "1", "2")])
def test_infantry_flips_to_another_number_of_squads(kit, id_, front, back):
    assert lines(kit, id_) == ["Rifles", front, "4/5 6 7"]
    assert lines(kit, id_, "back") == ["Rifles", back, "4/5 6 7"]


def test_a_marker_has_another_name_worth_and_color_on_its_back(kit):
    assert [lines(kit, "coin-1", side) for side in ("front", "back")] == [["Coin", "1"], ["Purse", "5"]]
    assert [commonest_color(kit, face(kit, "coin-1", side)) for side in ("front", "back")] == ["#e0b030", "#307040"]


def test_a_counter_is_the_color_of_its_side(kit):
    assert [commonest_color(kit, face(kit, id_)) for id_ in ("tank-1", "rifles-1")] == ["#274f73", "#a02820"]
