"""The rules that a classic game prints are those that its keys state, and no others."""

from collections import Counter

import pytest

from generator import build, load
from generator.compose.text.blocks import STOCK_BLOCKS
from generator.compose.text.prose import Prose
from generator.compose.text.scope import Scope
from generator.game.mix import work_out_mix
from generator.graphics.document import flatten, plain, texts
from generator.graphics.typeset.forms import tick_boxes
from generator.kit import lay_out, open_pack, settings_for
from tests.support import FRONT, edit, manifest, page_texts, pdf_text, write

RULES = "rules.yaml"
BARE = {
    "pack.yaml": """
        id: bare
        title: Bare
        sides: {a: {name: A, color: "#8c2a22"}, b: {name: B, color: "#a9bfd0"}}
        kinds: {foot: {name: Foot, symbol: infantry}}
        units:
          one: {name: One, side: a, kind: foot, attack: 2, defense: 2, move: 2}
          two: {name: Two, side: b, kind: foot, attack: 2, defense: 2, move: 2}
        play: {phases: [{name: March, do: move}, {name: Battle, do: fight}]}
        combat:
          results: {X: {name: Hit, do: {eliminate: defender}}}
          columns: {1-1: [X, X, X, X, X, X]}
        """
}


def printed(folder, block="how_to_play"):
    pack = load(folder)
    scope = Scope(pack.game, work_out_mix(pack), Prose(pack, []), STOCK_BLOCKS, frozenset())
    return " ".join(plain(text) for part in flatten(STOCK_BLOCKS[block](scope)) for text in texts(part))


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    built = build(FRONT, tmp_path_factory.mktemp("front"))
    assert built.findings == []
    return built.folder


def test_a_game_with_few_mechanics_prints_no_others(tmp_path):
    words = printed(write(tmp_path, BARE)).lower()
    assert "attacking is never forced" in words
    unused = "zoc zone step retreat advance rally supply card bombard shift terrain reinforce replace control marker"
    assert [word for word in unused.split() if word in words] == []


@pytest.mark.parametrize(
    ("old", "new", "before", "after"),
    [
        ("leave: never", "leave: freely", "in an enemy ZOC cannot move", "even straight into another"),
        ("not_across: river", "who: foot", "does not reach across a River", "Foot units have a zone of control"),
        ("compulsory: true", "declared_first: true", "You must attack", "Name all your attacks before"),
        ("many_hexes: true", "may_lower_odds: true", "You may name several hexes", "any column to the left"),
        (", many_hexes: true", "", "every enemy whose ZOC", "as many as possible of the hexes"),
        ("blocked_by: woods", "alone: false", "A Woods hex in between blocks", "only if another of your units"),
        ("displace: true", "steered_by: enemy", "Displacement.", "The enemy player moves the retreating"),
        ("displace: true", "into_zones: lose_step", "hex, an enemy ZOC or", "then loses a step for each"),
        ("displace: true", "if_blocked: lose_step", "whole way is eliminated", "stays where it is, and loses a step"),
        ("advance: 1", "advance: 0", "1 attacker next to it may move in", "No result applies to a bombarding unit."),
        ("stat: grit", "rested: true", "no more than the unit’s Grit", "has not moved, come back or attacked"),
        ("blocked_by: woods", "alone: false", "never counts against bombardment alone", "Nothing in between blocks"),
        ("per_hex: 1", "per_hex: 1\n  below: forbidden", "Past either end", "falls below only later has no effect"),
        ("units_per_hex: 1", "units_per_hex: 2", "may hold 1 unit.", "All units in a hex defend together"),
        (
            "per_hex: 1",
            "per_hex: 1\n  below: no_effect",
            "Past either end",
            "below 1-1, before or after any shift, has no",
        ),
        ("attack: x1/2", "defense: +2", "attack with half their Power", "defend with 2 more Power"),
        ("turns: [2, 3]", "turns: 3+, side: red", "On turns 2 and 3, all units", "On turn 3 onward, Red units"),
        ("{power: 6}", "{power: 7}, first_only: true", "once it has lost a total Power of 6", "first side to lose"),
        ("lasts: one_attack, ", "", "Shift that attack 2 columns to the right", "Until your next turn begins"),
    ],
)
def test_a_switch_changes_the_sentence_that_states_it(front, old, new, before, after):
    was = printed(front)
    edit(front / RULES, old, new)
    now = printed(front)
    assert (before in was, after in was, before in now, after in now) == (True, False, False, True)


def test_the_diagrams_show_the_kits_own_counters_and_work_out_its_column(kit):
    pages = page_texts(kit / "booklet.pdf")
    for caption in (
        "The shaded hexes are the ZOC of the Blue unit",
        "attack with 6 + 5 + 2 = 13",
        "must retreat 2 hexes",
    ):
        (page,) = (page for page in pages if caption in page)
        assert ("6-3" in page, "4-3" in page) == (True, True)
    assert "The defender has 4. In clear terrain, that is the 3-1 column." in " ".join(pages)


def test_the_back_cover_has_the_phases_and_what_each_result_does(kit):
    back = page_texts(kit / "booklet.pdf")[-1]
    assert "1. Refit, 2. Trains (Blue only), 3. March, 4. Battle, 5. Rest." in back
    assert "One defender loses a step, then the attackers lose at least as much Power as the defenders lost." in back
    assert "Rout. All defenders retreat 2 hexes." in back


def test_a_chart_gets_a_heading_only_where_the_author_gave_it_none(kit):
    text = pdf_text(kit / "booklet.pdf")
    assert ("who wins. A victory" in text, "Combat table Divide" in text, "Terrain chart" in text) == (
        True,
        True,
        False,
    )


def test_the_scenario_states_its_logistics_and_victories_and_nothing_from_other_games(kit):
    cards = pdf_text(kit / "cards.pdf")
    assert "Trace supply to the East (column 9). Replacements: 2 steps; lost units return in the East" in cards
    assert "Blue, at once: The enemy is Shaken." in cards
    assert "Red, when play ends: Control every hex of the Town" in cards
    assert "2 Mud Levy 3 Mud 4" in cards
    everything = cards + pdf_text(kit / "booklet.pdf")
    foreign = ("has units left", "it is a draw", "needs the whole cost", "No barrier stops", "DISABLED")
    assert [words for words in foreign if words in everything] == []


def test_the_scenario_card_has_a_box_for_each_loss_that_counts(front):
    def boxes():
        cards = lay_out(pack := open_pack(front), settings_for(pack, {}))[0].artwork.cards
        return Counter(name for card in cards for name, _ in tick_boxes(card.front.drawing.shapes))

    assert boxes() == {"Red losses power": 6, "Blue losses power": 6}
    edit(
        front / RULES,
        "  raid: {",
        "  spent: {name: Spent, side: red, after_losing: {power: 9}, move_by: -1}\n  raid: {",
    )
    assert boxes() == {"Red losses power": 9, "Blue losses power": 6}
    edit(front / RULES, "{power: 9}", "{power: 500}")
    assert boxes() == {"Blue losses power": 6}


@pytest.mark.parametrize("most", [40, 80, 90])
def test_a_long_loss_track_stays_on_one_card(front, most):
    edit(front / RULES, "{power: 6}", f"{{power: {most}}}")
    cards = lay_out(pack := open_pack(front), settings_for(pack, {}))[0].artwork.cards
    tallies = [Counter(name for name, _ in tick_boxes(card.front.drawing.shapes)) for card in cards]
    assert [count for tally in tallies for count in tally.values()] == [most, most]


def test_a_loss_track_says_what_its_total_causes(kit):
    assert "Red losses. Count Power: Shaken at 6." in pdf_text(kit / "cards.pdf")


def markers(folder):
    return {(batch.component.name, batch.side): batch.number for batch in work_out_mix(load(folder)).batches[5:]}


def test_the_bag_has_the_markers_that_the_rules_need(front, kit):
    control = {("Control", "blue"): 4, ("Control", "red"): 4}
    assert markers(front) == {("Turn", None): 1, **control, ("Hungry", None): 3, ("Shaken", None): 2}
    assert pdf_text(kit / "counters.pdf").count("Hungry") == 6
    assert len({piece["id"] for piece in manifest(kit)["pieces"] if piece["kind"] == "counter"}) == 19
    edit(front / "pack.yaml", "cards:", "markers: {fed: {name: Hungry, counters: 9}}\ncards:")
    assert markers(front)["Hungry", None] == 9


def test_a_built_in_kind_is_not_disabled_on_its_back(front, tmp_path):
    edit(front / "pack.yaml", "kind: guns, power: 2,", "kind: armor, tags: guns, power: 2, attack: 1, defense: 1,")
    counters = pdf_text(build(front, tmp_path / "kit", only="counters").folder / "counters.pdf")
    assert (counters.count("Battery"), "DISABLED" in counters) == (2, False)
