"""A record card has each figure under its head, and each box beside its Move."""

import re

import pytest

from tests.measure import objects
from tests.proofread import as_lines, commonest_color, face, in_rows, small_kit, words_on

PACK = """
    id: records
    title: Records
    extends: ogre-base
    sides:
      crew: {name: Crew, color: "#274f73"}
    records:
      crane:
        name: Crane
        side: crew
        systems:
          lance: {name: Lance, attack: 6, range: 3, defense: 4, count: 2}
          dart: {name: Dart, attack: 8, range: 5, defense: 1, count: 3, one_shot: true}
        track:
          name: Pistons
          total: 12
          bands: [{left: 12-8, move: 4}, {left: 7-1, move: 2}, {left: 0, move: 1}]
    """


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return small_kit(tmp_path_factory.mktemp("records"), PACK)


@pytest.fixture(scope="module")
def card(kit):
    return face(kit, "record-crane")


def row_with(kit, card, text):
    return next(row for row in in_rows(words_on(kit, card)) if text in (word.text for word in row))


@pytest.mark.parametrize(
    ("system", "figures", "boxes"),
    [
        ("Lance", {"Attack": "6", "Range": "3", "Defense": "4"}, 2),
        ("Dart", {"Attack": "8", "Range": "5", "Defense": "1"}, 3),
    ],
)
def test_a_system_has_each_figure_under_its_head_and_a_box_for_each_gun(kit, card, system, figures, boxes):
    heads, row = row_with(kit, card, "Defense"), row_with(kit, card, system)
    under = {min(heads, key=lambda head: abs(head.x - word.x)).text: word.text for word in row if word.text.isdigit()}
    assert under == figures
    left, _, width, _ = card["box_mm"]
    level = objects(kit / card["file"], card["page"], "rect", (left, row[0].y - 3, width, 4))
    assert sum(box["stroke"] for box in level) == boxes


def test_only_a_one_shot_system_says_so(kit, card):
    assert [line.split()[1] for line in as_lines(words_on(kit, card)) if "one shot" in line] == ["Dart"]


def test_each_box_of_the_track_is_beside_its_move(kit, card):
    lines = as_lines(words_on(kit, card))
    assert [line for line in lines if line.startswith("Move")] == ["Move 4 12 11 10 9 8", "Move 2 7 6 5 4 3 2 1"]
    assert re.findall(r"Move (\d+)", next(line for line in lines if "Pistons" in line)) == ["1"]


def test_the_header_is_the_color_of_its_side(kit, card):
    title = row_with(kit, card, "Crane")[0]
    left, _, width, _ = card["box_mm"]
    assert commonest_color(kit, card, (left, title.y - 3, width, 4)) == "#274f73"
