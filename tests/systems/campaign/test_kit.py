import re
from collections import Counter

import pytest

from generator import build, check, load
from generator.base.bundled import CONTENT
from generator.game.mix import work_out_mix
from generator.kit import lay_out, settings_for
from tests.support import copy_pack, manifest, page_texts, pdf_text

BOTH = "[orks-and-ogre, ogre-campaign]"
PRICES = "units: {buggy: {points: 4}, boyz: {points: 5}}\n"
ORK_FORCE = """\
campaign:
  forces:
    combine: null
    orks:
      posts: {boss: {name: Da Boss, type: alpha, at: 0307}}
      companies:
        speed: {name: Speed Mob, post: boss, units: {buggy: 6}, at: 0609}
        foot: {name: Foot Mob, post: boss, units: {boyz: 4}, at: 0604}
"""


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return build("ogre-campaign", tmp_path_factory.mktemp("campaign")).folder


def printed(folder, kind):
    return Counter(p["of"] for p in manifest(folder)["pieces"] if p["kind"] == kind and p["face"] == "front")


def bag(pack, scenario=None):
    return {(batch.component.id, batch.side): batch.number for batch in work_out_mix(load(pack), scenario).batches}


def test_the_counters_are_those_that_the_campaign_calls_for(kit):
    counters = printed(kit, "counter")
    assert sum(number for id_, number in counters.items() if id_.startswith("combine_")) == 3 + 6 + 2
    assert (counters["command_pointer"], counters["stock_pointer"], counters["mark_iii"]) == (6, 4, 2)
    assert not counters.keys() & {"gev", "mark_v", "command_post", "alpha_post", "company_counter"}
    assert len(page_texts(kit / "counters.pdf")) == 1


def test_each_post_battalion_and_force_has_its_cards(kit):
    cards = printed(kit, "card")
    names = ("command_post_card", "company_roster", "depot_tracks", "repair_ledger", "order_slips", "day_track")
    assert [cards[name] for name in names] == [6, 4, 2, 2, 4, 1]
    text = pdf_text(kit / "cards.pdf")
    assert "Defense 3 Cost 45 Repairs a day 20" in text
    assert "Hexes an hour 0.38 / 0.28 Safe hours 20 Cost 100" in text


@pytest.mark.parametrize(
    "row",
    [
        "GEV, Command post 7 105 78.75 0.88 0.66",
        "Mark III 3 45 33.75 0.38 0.28",
        "+1 9 10% 21 17%",
        "+4 12 34% 24 52% +5 13 41% +6",
        "+16 24 81%",
        "Factory 60",
        "Light Tank 3 1 0.02 0.05",
        "Howitzer 12 6 0.10 0.30",
        "Main battery 8 0.14 0.40",
        "Posts 3 Companies 6 Points 312",
        "Bolt 4 × Missile Tank, 2 × Light Tank 0604 30",
    ],
)
def test_the_booklet_has_the_computed_tables(kit, row):
    assert row in pdf_text(kit / "booklet.pdf")


def test_an_edit_reaches_the_tables_and_the_sentences(campaign_pack, tmp_path):
    pack = campaign_pack("units: {gev: {move: 5/4, points: 9}}\ncampaign: {cross_country_rate: 0.5, hardening_cost: 7}")
    text = pdf_text(build(pack, tmp_path / "kit", only="booklet").folder / "booklet.pdf")
    for words in ("Command post 9 135 67.5 1.13 0.56", "GEV 9 4 0.07 0.20", "open country 50%", "costs 7 points"):
        assert words in text
    assert f"Points {312 + 10 * 3 + 3 * 2}" in text


def test_a_counter_face_down_gives_nothing_away(kit):
    pieces = manifest(kit)["pieces"]
    markers = load("ogre-campaign").game.markers
    assert len({markers[p["of"]].back for p in pieces if p["of"].startswith("combine_")}) == 1
    assert {markers[p["of"]].worth for p in pieces if p["of"].startswith("combine_")} == {None}


def test_no_depots_means_no_track_and_no_pointer(campaign_pack):
    pack = campaign_pack("campaign: {forces: {combine: {depots: null}, paneuropean: {depots: null}}}")
    assert ("stock_pointer", None) not in bag(pack)
    assert load(pack).derived["campaign"]["forces_with_depots"] == {}


def test_the_order_of_the_yaml_reaches_no_piece(tmp_path):
    def hashes(pack):
        loaded = load(pack)
        return [(p.id, p.front.drawing.digest) for p in lay_out(loaded, settings_for(loaded, {}))[0].pieces]

    turned = copy_pack(CONTENT / "ogre-campaign", tmp_path / "turned")
    for file, lines in (
        ("campaign.yaml", r"(?m)(^ {8}\w+: \{.*\n)+"),
        ("maps/ald-valley.yaml", r"(?m)(^  \w+: .*[^[\n]\n)+"),
    ):
        text = (turned / file).read_text(encoding="utf-8")
        reversed_text = re.sub(lines, lambda run: "".join(reversed(run[0].splitlines(True))), text)
        assert reversed_text != text
        (turned / file).write_text(reversed_text, encoding="utf-8")
    assert hashes(turned) == hashes("ogre-campaign")


def test_a_block_names_the_forces_that_it_knows(campaign_pack):
    pack = campaign_pack("""cards: {mine: {title: Mine, blocks: [{text: "{{ order_of_battle('combin') }}"}]}}""")
    assert [(f.code, f.hint) for f in check(pack)] == [("unknown-id", "did you mean 'combine'?")]


def test_orks_go_on_campaign(campaign_pack, tmp_path):
    kit = build(campaign_pack(PRICES + ORK_FORCE, BOTH), tmp_path / "kit")
    assert [finding for finding in kit.findings if finding.severity != "note"] == []
    counters = printed(kit.folder, "counter")
    assert (counters["buggy"], counters["orks_speed"], counters["orks_boss"], counters["combine_army"]) == (6, 1, 1, 0)
    text = pdf_text(kit.folder / "booklet.pdf")
    for words in ("Buggy 5 75 56.25 0.63 0.47", "Boyz 5 2 0.04 0.10", "Posts 1 Companies 2 Points 74"):
        assert words in text
    openings = ("Looted Tread", "Any company can defend", "Lasers bring one down", "unsigned fan page")
    assert sorted(openings, key=text.index) == list(openings)
    assert text.count("An XX is a kill") == 1


def test_orks_must_be_given_points(campaign_pack):
    errors = [finding for finding in check(campaign_pack(ORK_FORCE, BOTH)) if finding.severity == "error"]
    assert [(finding.code, finding.line) for finding in errors] == [("no-points", 10), ("no-points", 11)]
    assert errors[0].hint == "add 'units: {buggy: {points: N}}' to your pack"


def test_a_scenario_kit_leaves_out_the_forces_of_the_campaign(campaign_pack):
    pack = campaign_pack(PRICES + ORK_FORCE, BOTH)
    counters = bag(pack, "ere-we-go")
    assert counters["buggy", "orks"] == 2
    assert not counters.keys() & {("orks_speed", "orks"), ("command_pointer", None), ("mark_iii", "paneuropean")}
    assert [board.id for board in work_out_mix(load(pack), "ere-we-go").maps] == ["scrapyard"]


def test_the_booklet_gives_a_days_march_at_the_scale_of_its_map(kit):
    text = pdf_text(kit / "booklet.pdf")
    assert "120 miles to a hex, a safe day on the road covers 1 hex for each point of Move, or 2.5 for" in text
