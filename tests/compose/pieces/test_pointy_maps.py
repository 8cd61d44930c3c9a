"""Pointy-topped hexes and lettered columns, from the pack to the page and the engine."""

import json
import math
import re
from collections import deque
from itertools import pairwise

import pytest

from generator import build, diff
from generator.game.rulebook.maps import MapData
from generator.pack.load import read_pack
from generator.play.core.board import Board
from tests.measure import objects, words
from tests.support import edit, pdf_text, run, write

FILES = {
    "pack.yaml": """
        id: vale
        title: Vale
        extends: ogre-base
        sides: {red: {name: Red, color: "#8c2a22"}, blue: {name: Blue, color: "#9db4c8"}}
        units:
          tank: {name: Tank, side: red, kind: armor, attack: 2, defense: 2, range: 2, move: 3}
          gun: {name: Gun, side: blue, kind: armor, attack: 2, defense: 2, range: 2, move: 1}
        terrain: {wood: {name: Wood, art: forest}, lane: {name: Lane, line: road}}
        examples:
          advance:
            name: Advance
            scenario: raid
            first: red
            pieces: {tank: {at: "0102"}, gun: {at: E4}}
            steps: [{move: tank, to: c2, expect: {tank: C2}, diagram: true}]
        """,
    "maps/vale.yaml": """
        name: Vale
        columns: 6
        rows: 5
        hex_top: pointy
        numbering: A1
        hexes: {wood: [C4, D4]}
        routes: {lane: [[A1, A2, B3]]}
        labels: {F5: Mill}
        zones: {east: {columns: E-F}}
        """,
    "scenarios/raid.yaml": """
        name: Raid
        map: vale
        turns: 4
        first: red
        forces:
          red: {units: {tank: 1}, at: {tank: B2}}
          blue: {units: {gun: 1}, setup: east}
        victory: [{side: red, eliminate: blue}, {side: blue, eliminate: red}]
        """,
    "booklet/10-rules.md": "# Vale\n\n{{ scenarios() }}\n\n{{ examples() }}\n",
}


@pytest.fixture
def vale(tmp_path):
    return write(tmp_path / "vale", FILES)


def printed_centers(pdf):
    """The middle of each name of the form B4 on the first page."""
    chars = objects(pdf, 1, "char")
    text = "".join(char["text"] for char in chars)
    centers = {}
    for name in re.finditer("[A-F][1-5]", text):
        (x, y, _, _), (last, _, width, _) = chars[name.start()]["mm"], chars[name.end() - 1]["mm"]
        centers[name[0]] = (x + last + width) / 2, y
    return centers


@pytest.mark.parametrize(("inset", "moved"), [("even", 11), ("odd", -11)])
def test_each_name_is_printed_where_its_hex_is(vale, tmp_path, inset, moved):
    edit(vale / "maps/vale.yaml", "routes: {lane: [[A1, A2, B3]]}", f"inset_rows: {inset}")
    centers = printed_centers(build(vale, tmp_path / "kit", only="maps").folder / "maps.pdf")
    assert len(centers) == 30
    left, top = centers["A1"]
    for name, center in centers.items():
        column, row = "ABCDEF".index(name[0]), int(name[1]) - 1
        assert center == pytest.approx((left + 22 * column + moved * (row % 2), top + 11 * math.sqrt(3) * row), abs=0.1)


def test_columns_go_on_past_z(vale, tmp_path):
    edit(vale / "maps/vale.yaml", "columns: 6", "columns: 28")
    edit(vale / "maps/vale.yaml", "E-F", "26-28")
    kit = build(vale, tmp_path / "kit").folder
    assert {"Z1", "AA1", "AB5"} <= set(re.findall("[A-Z]+[0-9]", pdf_text(kit / "maps.pdf")))
    assert "Z–AB" in pdf_text(kit / "booklet.pdf")


def test_the_booklet_and_cards_name_hexes_as_the_map_does(vale, tmp_path):
    edit(vale / "scenarios/raid.yaml", "B2", "0202")
    kit = build(vale, tmp_path / "kit").folder
    for file in ("booklet.pdf", "cards.pdf"):
        assert "B2" in pdf_text(kit / file)
        assert not re.search(r"\b0[1-6]0[1-5]\b", pdf_text(kit / file))
    assert "A B C D E F 1 2 3 4 5" in " ".join(words(kit / "cards.pdf", 1))


def test_however_a_hex_is_typed_it_is_the_same_game(vale):
    before = read_pack(vale)
    for old, new in (("C4, D4", "c4, 0404"), ("F5:", "f05:"), ("E-F", "5-6"), ("A2,", "0102,")):
        edit(vale / "maps/vale.yaml", old, new)
    edit(vale / "scenarios/raid.yaml", "B2", '{"0202": 1}')
    assert not before.findings
    assert read_pack(vale).fingerprint == before.fingerprint


def test_letters_on_a_numbered_map_become_its_numbers(vale):
    edit(vale / "maps/vale.yaml", "numbering: A1", "numbering: 0101")
    board = read_pack(vale).values["maps"]["vale"]
    assert (board["hexes"], board["zones"]["east"]["columns"]) == ({"wood": ["0304", "0404"]}, "5–6")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("C4,", "304,", 'write "0304"'),
        ("C4,", "0704,", "hex G4 is not on map 'vale'"),
        ("C4,", "C400,", "from A1 to F5"),
        ("A2, B3", "B2, B3", "A1 touches A2 and B1"),
        ("E-F", "5-7", "its columns run from A to F"),
        ("F5: Mill", "F5: Mill, 0605: Inn", "hex F5 is here twice"),
        ("rows: 5", "rows: 5\nhigh_columns: odd", "use 'inset_rows'"),
        ("numbering: A1", "numbering: 1A", "0101 or A1"),
    ],
)
def test_a_slip_gets_a_plain_message(vale, old, new, said):
    edit(vale / "maps/vale.yaml", old, new)
    assert said in run("check", vale).output


@pytest.mark.parametrize("shape", ["hex_top: pointy", "hex_top: pointy\ninset_rows: odd", "high_columns: odd", ""])
def test_the_engines_distances_are_those_of_a_search(vale, shape):
    edit(vale / "maps/vale.yaml", "hex_top: pointy", shape)
    game = read_pack(vale).game
    board = Board(**MapData(game, game.maps["vale"]).board())
    for start in range(30):
        steps, waiting = {start: 0}, deque([start])
        while waiting:
            here = waiting.popleft()
            fresh = [other for other in board.around[here] if other >= 0 and other not in steps]
            steps |= dict.fromkeys(fresh, steps[here] + 1)
            waiting += fresh
        assert list(board.distances[start]) == [steps[end] for end in range(30)]


def test_a_playtest_moves_between_hexes_that_touch_on_the_page(vale, tmp_path):
    centers = printed_centers(build(vale, tmp_path / "kit", only="maps").folder / "maps.pdf")
    log, page = tmp_path / "log.jsonl", tmp_path / "page.html"
    assert run("playtest", vale, "--games", 4, "--jobs", 1, "--log", log, "--report", page).exit_code == 0
    paths = [event["path"] for event in map(json.loads, log.read_text().splitlines()) if "path" in event]
    steps = [math.dist(centers[a], centers[b]) for path in paths for a, b in pairwise(path)]
    assert steps
    assert steps == pytest.approx([22] * len(steps), abs=0.1)
    assert "B2" in page.read_text(encoding="utf-8")


def test_diff_names_the_hex_and_reprints_the_map(vale, tmp_path):
    kit = build(vale, tmp_path / "kit").folder
    edit(vale / "maps/vale.yaml", "C4, D4", "C4, D4, 0405")
    assert "map-vale-1" in diff(kit, vale).reprint
    assert "D5" in run("diff", kit, vale).output
