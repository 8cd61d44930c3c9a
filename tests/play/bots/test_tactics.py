"""Things that a practiced player does in a game like Ogre, read from the bots' logs."""

from random import Random
from statistics import fmean, pvariance

import pytest

from generator.play.bots.lineup import Lineup
from generator.play.bots.luck import LuckGauge
from generator.play.bots.match import bot_actions
from generator.play.bots.search import Bout
from generator.play.ogre.rulebook import TRACK
from tests.play.games import EXAMPLES, books_of, tiny_book
from tests.play.ogre.positions import Position

DOOM_TANK = "loot-da-doom-tank/fair-fight"
PICKET = """\
units: {mob: {name: Mob, kind: infantry, strength: 3, attack: 1, range: 1, defense: 1, move: 2}}
maps: {lane: {name: Lane, columns: 1, rows: 8, zones: {edge: {rows: 8}}}}
scenarios:
  picket:
    name: Picket
    map: lane
    first: red
    turns: 1
    forces:
      blue: {units: {mob: 1, command_post: 1}, at: {mob: "0105", command_post: "0101"}}
      red: {enters: edge, units: {mark_iii: 1}, lost: {mark_iii.main: 1, mark_iii.secondary: 4, mark_iii.missile: 2}}
    victory: [{side: red, destroy: command_post}, {side: blue, survive: command_post}]
"""


def lineup(book, **bots):
    return Lineup(book, dict.fromkeys(book.sides, "strong") | bots)


def logs(players, plans, games):
    return [players.play(plans, str(number), logged=True).log for number in range(games)]


def events(log, kind, **wanted):
    return [event for event in log if event["event"] == kind and wanted.items() <= event.items()]


@pytest.fixture(scope="module")
def doom_tank():
    return books_of("orks-and-ogre")[DOOM_TANK]


def test_guns_that_get_one_attack_on_infantry_all_join_it(tmp_path):
    [log] = logs(lineup(tiny_book(tmp_path, PICKET)), [{}, {}], 1)
    [attack] = events(log, "attack", side="red")
    assert (attack["defense"], attack["column"]) == (3, "2-1")


@pytest.mark.parametrize("route", ["feint-a", "feint-b"])
def test_a_feint_comes_to_an_end(route):
    players = lineup(books_of(EXAMPLES / "standard-ogre")["mark-iii"])
    for log in logs(players, [{"route": route}, {"buy 0": "heavy_tank"}], 3):
        assert events(log, "attack", side="defense")[0]["turn"] <= 7


@pytest.mark.parametrize("haste", ["usual", "rush", "fight"])
@pytest.mark.parametrize(("route", "column"), [("edge-a", 1), ("edge-b", 15)])
def test_a_big_unit_goes_the_way_that_the_report_says(route, column, haste):
    players = lineup(books_of(EXAMPLES / "standard-ogre")["mark-iii"])
    [log] = logs(players, [{"route": route, "haste": haste}, {"line": "rear"}], 1)
    hexes = [hex_ for turn in (1, 2) for move in events(log, "move", side="ogre", turn=turn) for hex_ in move["path"]]
    assert max(abs(int(hex_[:2]) - column) for hex_ in hexes) <= 3


def test_a_big_unit_does_not_dawdle_before_guns_that_cannot_move():
    players = lineup(books_of(EXAMPLES / "standard-ogre")["mark-iii"])
    battery = {"buy 0": "howitzer howitzer missile_tank", "line": "rear", "leash": "7", "chase": "stand"}
    for log in logs(players, [{"haste": "fight", "route": "edge-b"}, battery], 4):
        rows = [int(move["path"][-1][2:]) for move in events(log, "move", side="ogre") if move["turn"] <= 7]
        assert min(rows) <= 9


def test_whoever_would_bank_the_loot_can_be_shot_first(doom_tank):
    def meks_lost(plan):
        played = logs(lineup(doom_tank), [plan, {"loot": "salvage"}], 20)
        return sum(loss["turn"] <= 3 for log in played for loss in events(log, "destroy", of="mek"))

    assert meks_lost({"aim": "tracks", "workers": "first"}) > meks_lost({"aim": "tracks"}) + 5


def test_what_must_survive_sets_up_out_of_the_first_volley(doom_tank):
    for log in logs(lineup(doom_tank), [{}, {}], 5):
        assert not any(attack["target"].startswith("gargant") for attack in events(log, "attack", turn=1))


def test_orks_strip_a_failing_gargant_and_win_by_the_fallback(doom_tank):
    played = logs(lineup(doom_tank), [{}, {}], 100)
    robbed = [log for log in played if events(log, "marker", rule="rules.dats_ours")]
    assert sum(log[-1]["winner"] == "orks" and bool(events(log, "fact", fact="gargant_down")) for log in robbed) >= 3


def test_the_last_turn_is_spent_on_the_last_box():
    game = Position(DOOM_TANK, ogre="mark_v 0807", orks="gargant 0805, nobz 0808, buggy 0707")
    state = game.leave("gargant.track", 1).leave("mark_v.ap", 0).loot("nobz", 1).to_firing().state
    state.turn = state.book.turns
    attack = next(bot_actions(state, lineup(state.book).bots, Random(1)))
    assert (attack.target, attack.part) == (game["gargant"], TRACK)


def test_one_shots_can_be_held_for_the_range_at_which_they_hit_harder(doom_tank):
    def guns_fired(plan):
        played = logs(lineup(doom_tank), [{}, {"one-shots": plan}], 15)
        attacks = (attack for log in played for attack in events(log, "attack", side="orks") if attack["turn"] < 8)
        return {gun.partition(".")[2] for attack in attacks for gun in attack["by"] if "grot_bomm" in gun}

    assert guns_fired("close") == {"grot_bomm:point_blank"}
    assert "grot_bomm" in guns_fired("spend")


def test_an_escort_keeps_with_its_giant_unless_it_is_sent_out(doom_tank):
    def losses_before_the_duel(plan):
        played = logs(lineup(doom_tank), [{}, {"ahead": "away"} | plan], 15)
        return sum(loss["turn"] <= 2 for log in played for loss in events(log, "destroy"))

    assert 2 * losses_before_the_duel({}) < losses_before_the_duel({"escort": "out"})


@pytest.mark.parametrize(
    ("battle", "times"), [("crossing-da-scrapyard/fair-fight", 1.5), ("ere-we-go/fair-fight", 1.5), (DOOM_TANK, 1.2)]
)
def test_bold_scores_more_than_strong_by_the_same_plan(battle, times):
    book = books_of("orks-and-ogre")[battle]

    def glory(bot):
        return fmean(log[-1]["score"] for log in logs(lineup(book, orks=bot), [{}, {"rides": "walk"}], 30))

    assert glory("bold") > times * glory("strong")


def test_bold_keeps_single_squads_for_the_squiggoth_to_eat():
    played = logs(lineup(books_of("orks-and-ogre")["ere-we-go/fair-fight"], orks="bold"), [{}, {}], 20)
    victims = [charge["target"].partition("-")[0] for log in played for charge in events(log, "charge")]
    meals = [meal for log in played for meal in events(log, "score", rule="score.events.rampage")]
    assert victims.count("boyz") > len(victims) / 2
    assert len(meals) > 2 / 3 * len(victims)


def test_taking_out_the_luck_steadies_results_and_keeps_their_mean():
    players = lineup(books_of("orks-and-ogre")["ere-we-go/fair-fight"])
    results = players.referee([Bout(({}, {}), str(number)) for number in range(200)])
    gauge = LuckGauge(2)
    gauge.learn([(one.luck, one.worths) for one in results[:140]])
    worths = [one.worths[0] for one in results[140:]]
    steadied = [one.worths[0] - gauge.worth_of(one.luck, 0) for one in results[140:]]
    assert pvariance(steadied) < 0.9 * pvariance(worths)
    assert fmean(steadied) == pytest.approx(fmean(worths), abs=0.1)


def test_a_defense_sets_up_on_the_front_that_its_plan_names():
    players = lineup(books_of(EXAMPLES / "standard-ogre")["mark-iii"])

    def columns(front):
        [log] = logs(players, [{}, {"buy 0": "heavy_tank", "front": front}], 1)
        return [int(place["hex"][:2]) for place in events(log, "place", of="heavy_tank")]

    west, wide, east = map(columns, ("middle flank-a", "middle flank-a flank-b", "middle flank-b"))
    assert fmean(west) + 1 < fmean(wide) < fmean(east) - 1
    assert min(wide) <= 4 and max(wide) >= 12


def test_a_mek_with_loot_goes_to_whoever_he_can_spend_it_on():
    played = logs(lineup(books_of("orks-and-ogre")["ere-we-go/fair-fight"], orks="bold"), [{"route": "direct"}, {}], 30)
    assert sum(bool(events(log, "fact", fact="conversion")) for log in played) >= 6
