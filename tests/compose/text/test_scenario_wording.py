"""Each key of a scenario, and each effect of terrain, is printed with its own numbers."""

import re

import pytest

from generator.compose.text.blocks.victory import victory_text
from generator.pack.load import read_pack
from tests.measure import objects
from tests.proofread import as_lines, booklet_lines, small_kit, words_on
from tests.support import manifest

PACK = """
    id: pass
    title: Pass
    extends: ogre-base
    sides:
      blue: {name: Wardens, color: "#0000c0"}
      green: {name: Rangers, color: "#70c070"}
    units:
      mob: {name: Mob, kind: infantry, attack: 1, range: 1, defense: 1, move: 2, strength: 3, points: 5}
    terrain:
      wood: {name: Wood, color: "#80b080", cost: {hover: 3}, defense: {infantry: x2, other: +1}}
      bog: {name: Bog, color: "#a09060", cost: 2, defense: -1}
      lake: {name: Lake, color: "#8080f0", barrier: true, open_to: hover}
      ditch: {name: Ditch, color: "#404040", cost: {armor: 1}}
      lane: {name: Lane, line: road, cost: 1/2}
    maps:
      moor:
        name: Moor
        columns: 8
        rows: 10
        hexes: {wood: [0204, 0304], bog: [0304], lake: [0707]}
        hexsides: {ditch: [0506/0507]}
        routes: {lane: [[0401, 0402, 0403]]}
        zones:
          camp: {rows: 1-2}
          field: {rows: 1-5, except: camp}
          south: {rows: 10}
          west: {columns: 1, rows: 7-9}
    scenarios:
      dawn:
        name: Dawn
        map: moor
        turns: 9
        turn_order: [ogre, blue, green]
        teams: [[green, blue]]
        forces:
          blue:
            setup: [camp, field]
            units: {command_post: 1, heavy_tank: 3, mob: 4, infantry: 5}
            at: {command_post: 0501, heavy_tank: [0602, 0202], mob: 0302, infantry: {0402: 2}}
            buy: {name: Guns, points: 24, from: [howitzer, gev], most: {howitzer: 1}, suggested: {gev: 3}}
            limits: {zone: field, attack: 11, who: armor}
          green:
            arrives: {turn: 4, enters: west, units: {light_tank: 2}}
          ogre:
            enters: [south, west]
            entry_chosen_by: blue
            units: {mark_iii: 1}
            lost: {mark_iii.track: 7, mark_iii.missile: 1}
        victory:
          - {side: ogre, name: Rout, eliminate: blue}
          - {side: ogre, name: Raid, all: [{exit: south}, {destroy: command_post}]}
          - {side: blue, hold: camp, count: 2, who: [armor, gev], attack_left: 13}
        victory_points:
          awards: [{side: ogre, destroy: any}, {hold: field, points: 15}]
          margin_for: ogre
          results:
            - {margin: -1 or less, side: blue, name: Held}
            - {margin: 10+, side: ogre, name: Broken}
            - {margin: 0 to 9, draw: true, name: Even}
        variants:
          fresh: {name: Fresh, text: No scars yet., forces: {ogre: {lost: null}}}
          moved: {name: Moved, turns: 8, forces: {blue: {at: {command_post: 0801}}}}
          solo: {name: Solo, turn_order: [ogre, blue], teams: null, forces: {green: null}}
    """


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return small_kit(tmp_path_factory.mktemp("pass"), PACK, "{{ terrain_table() }}\n\n{{ scenarios() }}")


@pytest.fixture(scope="module")
def cards(kit):
    pieces = [piece for piece in manifest(kit)["pieces"] if piece["id"].startswith("scenario-dawn")]
    return sorted(pieces, key=lambda piece: piece["id"].partition("."))


@pytest.fixture(scope="module")
def booklet(kit):
    """Without its running heads."""
    return " ".join(line for line in booklet_lines(kit) if not re.fullmatch(r"\d+ Pass|(Pass )?\d+", line))


@pytest.fixture(scope="module", params=["card", "booklet"])
def text(kit, cards, booklet, request):
    if request.param == "booklet":
        return booklet
    lines = []
    for card in cards:
        if variant := re.fullmatch(r"scenario-dawn-(\w+)", card["id"]):
            lines.append(f"Variant: {variant[1].title()}")
        lines += as_lines(word for word in words_on(kit, card) if 19 < word.y - card["box_mm"][1] < 118)
    return " ".join(lines)


@pytest.mark.parametrize(
    "words",
    [
        "5 squads of Infantry",
        "4 × Mob (12 squads)",
        "Guns for Wardens. Spend up to 24 points. The suggested force costs 18.",
        "Unit Price At most Suggested GEV 6 – 3 Howitzer 12 1 –",
        "Turn order: Ogre, Wardens, Rangers.",
        "Wardens and Rangers are allies",
        "Set up the rest in the Camp (rows 1–2) or the Field (rows 1–5, less the Camp).",
        "In the Field, set up no more than a total Attack of 11, counting only armor.",
        "0402 2 squads of Infantry",
        "The Wardens player picks which one.",
        "cross off 1 × Missile and 7 × Treads",
        "4 Rangers: 2 × Light Tank The West (rows 7–9, column 1)",
        "the first listed counts. 1. Rout (Ogre, at once): Destroy every Wardens unit. 2. Raid",
        "3. Wardens and Rangers, when play ends: Have 2 units (armor or GEV) and no enemy in the Camp",
        "If no victory holds then, points decide.",
        "Ogre Each enemy unit destroyed Its price",
        "Mob 5 for 3 squads",
        "the points of Ogre, less those of Wardens and Rangers",
        "10 or more Broken Ogre 0 to 9 Even Draw −1 or less Held Wardens and Rangers",
    ],
)
def test_the_scenario_says(text, words):
    assert words in text.partition("Variant:")[0]


def test_only_the_side_with_an_exit_may_leave(text):
    (after_wardens,) = re.findall(r"(Ogre: Enter[^•]*?)Units may leave the map only by the South", text)
    assert text.count("may leave") == 1
    assert "West" in after_wardens


def test_a_variant_prints_only_what_differs(text):
    fresh, moved, solo = (part.strip() for part in text.split("Variant: ")[1:])
    lead = "Play the scenario with these changes. "
    assert re.fullmatch(rf"Fresh\.? No scars yet\. ({lead})?• Ogre: No starting damage\.", fresh)
    assert "Last turn: 8." in moved
    assert "0801 Command Post" in moved
    assert not re.search("Guns|Victory|Reinforcements|no more than", moved)
    assert all(words in solo for words in ("No alliance.", "Rangers takes no part.", "No reinforcements."))


def test_a_variant_that_drops_a_unit_or_rewords_a_named_victory_lists_neither_again(tmp_path):
    variant = """\
          lean:
            name: Lean
            forces: {blue: {units: {mob: 3}}}
            victory:
              - {side: ogre, name: Rout, eliminate: green}
              - {side: ogre, name: Raid, all: [{exit: south}, {destroy: command_post}]}
              - {side: blue, hold: camp, count: 2, who: [armor, gev], attack_left: 13}
    """
    pack = PACK[: PACK.index("          fresh:")] + variant
    lean = " ".join(booklet_lines(small_kit(tmp_path, pack, "{{ scenarios() }}"))).partition("Variant: Lean")[2]
    assert "Wardens: Leave out 1 × Mob (3 squads)." in lean
    assert "Rout is now: Destroy every Rangers unit." in lean
    assert not re.search("squads of Infantry|Raid|replaces", lean)


def test_the_turn_track_holds_a_counter_and_names_what_arrives_in_its_turn(kit, cards):
    (card,) = (card for card in cards if "Turn track" in as_lines(words_on(kit, card)))
    words = words_on(kit, card)
    shapes = [
        shape["mm"]
        for kind in ("rect", "curve")
        for shape in objects(kit / card["file"], card["page"], kind, card["box_mm"])
    ]
    spaces = [box for box in shapes if 15 < min(box[2:]) <= max(box[2:]) < 22]
    inside = [
        " ".join(as_lines(w for w in words if x < w.x < x + across and y < w.y < y + down))
        for x, y, across, down in spaces
    ]
    assert inside == ["1", "2", "3", "4 2 × Light Tank", "5", "6", "7", "8", "9"]


@pytest.mark.parametrize(
    "words",
    [
        "Hover units: 3",
        "Infantry: ×2",
        "Others: +1",
        "Bog 2 −1",
        "Only hover units may enter.",
        "Armor: +1 to cross",
        "Lane 1/2 along it",
        "No barrier stops a unit that follows the Lane.",
        "Of two terrains in a hex, the higher cost and the better Defense count.",
    ],
)
def test_the_terrain_chart_says(booklet, words):
    assert words in booklet


def test_a_victory_is_worded_for_reports(kit):
    game = read_pack(kit.parent / "pack").game
    dawn = game.scenarios["dawn"]
    assert [victory_text(game, dawn, victory) for victory in dawn.victory[1:]] == [
        "Destroy the Command Post and move a unit off the map by the South (row 10).",
        "Have 2 units (armor or GEV) and no enemy in the Camp (rows 1–2), "
        "with a total Attack of 13 or more still in play.",
    ]
