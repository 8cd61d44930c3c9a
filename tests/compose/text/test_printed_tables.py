"""The booklet's tables and entries say what the pack says, row by row."""

import re

import pytest

from tests.proofread import as_lines, booklet_lines, face, small_kit, words_on

PACK = """
    id: tables
    title: Tables
    extends: ogre-base
    sides:
      crew: {name: Crew, color: "#274f73"}
    units:
      mortar: {name: Mortar, side: crew, kind: artillery, attack: 5, range: 7, defense: 2, move: 1}
    records:
      crane:
        name: Crane
        side: crew
        systems:
          lance: {name: Lance, attack: 6, range: 3, defense: 4, count: 2}
        track:
          name: Pistons
          total: 9
          bands: [{left: 4-1, move: 1}, {left: 9-5, move: 3}, {left: 0, move: 0}]
    rules:
      weather:
        name: Weather
        text: Roll for it.
        die: 8
        roll: [{die: 4-7, text: Rain}, {die: 1-3, text: Sun}, {die: 8, text: Hail}]
    glossary:
      first: {term: Wreck, text: What is left.}
      second: {term: ambush, text: A nasty surprise.}
      third: {term: Hulk, text: It cannot move.}
    score:
      name: Pay
      side: crew
      events:
        prize: {points: 3, text: Take a prize}
        fine: {points: -2, text: Pay a fine}
      results:
        broke: {name: Broke, outcomes: [lost, draw], score: 0+}
        paid: {name: Paid, outcomes: won, score: 0-3}
        rich: {name: Rich, outcomes: won, score: 4+}
    maps:
      yard: {name: Yard, columns: 3, rows: 3, hexes: {crater: [0202]}, zones: {camp: {rows: 1}}}
    scenarios:
      drill: {name: Drill, map: yard, forces: {crew: {setup: camp, units: {mortar: 1, crane: 1}}}}
    """
BLOCKS = ("combat_table", "score_table", "results_table", "terrain_table", "rules", "glossary", "roster")
COMBAT = [
    "Die 1-2 1-1 2-1 3-1 4-1",
    "1 – – – D D",
    "2 – – D D X",
    "3 – D D X X",
    "4 – D X X X",
    "5 D X X X X",
    "6 X X X X X",
]


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return small_kit(tmp_path_factory.mktemp("tables"), PACK, "\n\n".join(f"{{{{ {name}() }}}}" for name in BLOCKS))


@pytest.fixture(scope="module")
def lines(kit):
    return booklet_lines(kit)


def starting_at(lines, first, count):
    start = lines.index(first)
    return lines[start : start + count]


def test_the_combat_table_gives_each_roll_its_results_in_the_booklet_and_on_the_card(kit, lines):
    card = as_lines(words_on(kit, face(kit, "card-combat")))
    assert starting_at(lines, COMBAT[0], 7) == COMBAT
    assert starting_at(card, COMBAT[0], 7) == COMBAT


def test_each_event_has_its_points_with_their_sign(lines):
    assert {"Take a prize 3", "Pay a fine -2"} <= set(lines)


def test_each_result_has_its_outcomes_and_its_range(lines):
    assert {"Lost/draw 0+ Broke.", "Won 0–3 Paid.", "Won 4+ Rich."} <= set(lines)


def test_a_roll_table_names_its_die_and_counts_up(lines):
    assert starting_at(lines, "d8 Result", 4)[1:] == ["1–3 Sun", "4–7 Rain", "8 Hail"]


def test_the_terrain_table_has_only_what_is_on_a_map(lines):
    assert starting_at(lines, "Crater", 2) == ["Crater", "Nobody enters."]
    assert "Ridge" not in lines


def test_the_glossary_is_alphabetical_and_each_term_has_its_meaning(lines):
    entries = [line for line in lines if line.startswith(("ambush", "Hulk", "Wreck"))]
    assert entries == ["ambush. A nasty surprise.", "Hulk. It cannot move.", "Wreck. What is left."]


def test_a_units_entry_has_each_figure_after_its_name(lines):
    figures = dict(re.findall(r"(Attack|Range|Defense|Move) (\d)\b", next(line for line in lines if "Range 7" in line)))
    assert figures == {"Attack": "5", "Range": "7", "Defense": "2", "Move": "1"}


def test_a_records_entry_has_its_systems_and_the_move_of_each_band(lines):
    assert starting_at(lines, "System Attack Range Defense Count", 2)[1] == "Lance 6 3 4 ×2"
    (bands,) = (line for line in lines if "9–5" in line)
    assert re.findall(r"[\d–]+", bands) == ["9–5", "4–1", "0", "3", "1", "0"]
