import json

import pytest

from generator import check
from generator.kit import check_rules, open_pack


def found(folder):
    return [finding for finding in check_rules(open_pack(folder)) if finding.severity != "note"]


def codes(folder):
    return [finding.code for finding in found(folder)]


def combine(**sections):
    return "campaign: " + json.dumps({"forces": {"combine": sections}})


def company(**keys):
    return {"name": "Extra", "units": {"gev": 1}} | keys


def test_the_bundled_pack_has_nothing_to_report():
    assert check("ogre-campaign") == []


@pytest.mark.parametrize(("post", "room"), [("army", 10 - 1), ("armor", 6 - 3), ("raiders", 4 - 2)])
def test_a_post_may_be_full_but_not_over_its_limit(campaign_pack, post, room):
    def with_more(number):
        return campaign_pack(combine(companies={f"c{n}": company(post=post) for n in range(number)}))

    assert codes(with_more(room)) == []
    (finding,) = found(with_more(room + 1))
    assert (finding.code, finding.severity, finding.hint) == ("post-over-limit", "error", "move 1 to another post")
    assert f"'{post}'" in finding.message


def test_a_company_has_a_post_of_its_own_or_through_its_battalion(campaign_pack):
    assert codes(campaign_pack(combine(companies={"extra": company(battalion="armored")}))) == []
    (finding,) = found(campaign_pack(combine(companies={"extra": company()})))
    assert (finding.code, finding.severity, finding.file, finding.line) == ("no-post", "warning", "pack.yaml", 4)
    assert codes(campaign_pack(combine(battalions={"hover": {"post": None}}))) == ["no-post", "no-post"]


def test_a_garrison_with_no_post_can_be_waived(campaign_pack):
    waiver = "\nwaivers: [{code: no-post, about: campaign.forces.combine.companies.extra, reason: A garrison.}]"
    findings = check(campaign_pack(combine(companies={"extra": company()}) + waiver))
    assert [(finding.code, finding.severity) for finding in findings] == [("no-post", "note")]


@pytest.mark.parametrize(("year", "expected"), [(2066, []), (2065, ["not-yet-available"] * 2), ("null", [])])
def test_equipment_is_available_from_its_year(campaign_pack, year, expected):
    assert codes(campaign_pack(f"campaign: {{year: {year}}}")) == expected


@pytest.mark.parametrize(
    ("sections", "code"),
    [
        ({"posts": {"army": {"type": "beta"}}}, "no-alpha"),
        ({"posts": {"armor": {"type": "alpha"}}}, "second-alpha"),
        ({"companies": {"anvil": {"units": {"heavy_tank": 0}}}}, "empty-company"),
        ({"companies": {"anvil": {"units": {"command_post": 1}}}}, "no-points"),
        ({"companies": {"anvil": {"units": {"mark_v": 1}}}}, "not-yet-available"),
        ({"companies": {"anvil": {"at": "1701"}}}, "off-map"),
        ({"depots": {"beach": {"at": "0101"}}}, "closed-hex"),
        ({"depots": {"anvil": {"name": "Twin", "stock": 1}}}, "duplicate-id"),
        ({"posts": {"army": {"hardening": -1}}}, "bad-value"),
        ({"companies": {"anvil": {"units": {"gev": 100}}}}, "bad-value"),
    ],
)
def test_one_fault_gives_one_finding(campaign_pack, sections, code):
    assert codes(campaign_pack(combine(**sections))) == [code]


def test_the_last_hex_is_on_the_map(campaign_pack):
    assert codes(campaign_pack(combine(companies={"anvil": {"at": "1611"}}))) == []


def test_starting_hexes_need_a_map(campaign_pack):
    assert set(codes(campaign_pack("campaign: {map: null}"))) == {"off-map"}


@pytest.mark.parametrize(
    ("yaml", "meant"),
    [
        (combine(posts={"army": {"type": "alpah"}}), "alpha"),
        (combine(companies={"anvil": {"battalion": "armord"}}), "armored"),
        (combine(companies={"anvil": {"post": "armr"}}), "armor"),
        (combine(battalions={"armored": {"post": "armr"}}), "armor"),
        (combine(companies={"anvil": {"units": {"gevv": 1}}}), "gev"),
        ("campaign: {available: {gevv: 2000}}", "gev"),
        ("campaign: {posts_move_as: gevv}", "gev"),
        ("campaign: {map: ald-vally}", "ald-valley"),
        ("campaign: {part_prices: {mian: 3}}", "main"),
        ("campaign: {company_marker: company_countr}", "company_counter"),
        ("campaign: {forces: {combin: {posts: {hq: {name: HQ, type: alpha}}}}}", "combine"),
    ],
)
def test_a_misspelled_id_is_reported_once_where_it_stands(campaign_pack, yaml, meant):
    (finding,) = check(campaign_pack(yaml))
    assert (finding.code, finding.file, finding.line) == ("unknown-id", "pack.yaml", 4)
    assert finding.hint == f"did you mean '{meant}'?"


@pytest.mark.parametrize(
    "key", ["miles_per_hex: 0", "repair_rate: -0.5", "turn_minutes: 0", "unit_endurance: {die: 1}"]
)
def test_an_impossible_constant_is_refused(campaign_pack, key):
    assert [(f.code, f.line) for f in check(campaign_pack(f"campaign: {{{key}}}"))] == [("bad-value", 4)]


@pytest.mark.parametrize("yaml", ["units: {gev: {move: fast}}", "markers: {alpha_post: {counters: lots}}"])
def test_an_entry_lost_to_its_own_error_is_not_reported_again(campaign_pack, yaml):
    assert [finding.code for finding in check(campaign_pack(yaml))] == ["bad-value"]


def test_a_part_with_no_price(campaign_pack):
    (finding,) = found(campaign_pack("campaign: {part_prices: {main: null}}"))
    assert (finding.code, finding.message) == ("no-repair-price", "'mark_iii' has parts with no repair price: main")
    assert codes(campaign_pack("campaign: {part_prices: {main: null, mark_iii.main: 5}}")) == []


def test_a_force_too_large_to_print_is_refused(campaign_pack):
    horde = {f"c{n}": company(units={"drone": 99}) for n in range(210)}
    drone = "\nunits: {drone: {like: gev, name: Drone}}"
    assert "limit" in [finding.code for finding in check(campaign_pack(combine(companies=horde) + drone))]


def test_a_road_opens_a_closed_hex(campaign_pack):
    causeway = "\nmaps: {ald-valley: {routes: {road: [[0204, 0203]]}}}"
    assert codes(campaign_pack(combine(depots={"beach": {"at": "0203"}}) + causeway)) == []
    assert codes(campaign_pack(combine(depots={"beach": {"at": "0202"}}) + causeway)) == ["closed-hex"]
