"""bagkit odds, with pools, cover, die modifiers and one battle."""

import json

import pytest

from generator import load
from generator.game.odds.choices import find_attacker
from generator.workflows.odds.pack_odds import odds_of
from tests.support import FORD, edit, run, write


def answer(options, pack=FORD):
    return json.loads(run("odds", pack, *options.split(), "--format", "json").stdout)


def text(options, pack=FORD):
    return " ".join(run("odds", pack, *options.split()).stdout.split())


@pytest.mark.parametrize(
    ("options", "figures"),
    [
        ("--attacker tank --attacker gun --attacker infantry --target titan.cannon", ["2-1", "1/2", "0"]),
        ("--attacker tank --attacker tank --target titan.cannon", ["2-1", "1/2", "0"]),
        ("--attacker titan.flak --attacker titan.cannon --target infantry:2", ["2-1", "1/2", "1/3"]),
        ("--attacker titan.flak --attacker titan.cannon --target tank", ["none", "0", "0"]),
        ("--attacker tank --attacker gun --target titan.track", ["none", None]),
        ("--attacker titan.rack --target tank --terrain wood", ["1-1", "1/3", "1/3"]),
        ("--attacker titan.cannon --target tank --terrain wood --terrain village", ["1-2", "1/6", "1/6"]),
        ("--attacker titan.rack --target infantry:3 --terrain wood --terrain village", ["1-1", "1/3", "1/3"]),
        ("--attacker tank --target titan.cannon --terrain village", ["1-2", "1/6", "0"]),
        ("--attacker tank --target titan.track --terrain village", ["1-1", "18"]),
        ("--attacker titan.cannon --target scout", ["2-1", "1/3", "1/3"]),
        ("--attacker tank --target titan.track --scenario crossing/worn", ["1-1", "15"]),
    ],
)
def test_one_attack(options, figures):
    assert list(answer(options).values()) == figures


@pytest.mark.parametrize(("modifier", "attacks"), [(-1, "36"), (1, "12"), (-2, None), (9, "6")])
def test_a_die_modifier_counts_on_a_track(ford, modifier, attacks):
    edit(ford / "pack.yaml", "points: 60", f"points: 60\n    die_modifier: {modifier}")
    assert answer("--attacker tank --target titan.track", ford)["expected_attacks"] == attacks


def test_the_fractions_of_unlike_attack_0_guns_add_up():
    matchups = odds_of(load("ogre-2300")).matchups
    one, other = [gun for gun in matchups.attackers if gun.pooled_worth and gun.together == 1 and not gun.rule][:2]
    pool = find_attacker(matchups, f"{one.id}:3", f"{other.id}:3")
    assert (pool.attack, pool.restrictions) == (int(6 * one.pooled_worth), ())


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--attacker tank --attacker gun --target titan.track", "Attacks on a track cannot pool."),
        ("--attacker tank --attacker gun", "Tank + Gun 7/2"),
        ("--attacker titan.cannon --attacker titan.flak --target tank", "Titan Flak cannot fire on Tank"),
        ("--attacker titan.rack --target scout", "(Defense 2, die -1): 3-1"),
        ("--attacker titan.rack --target tank --scenario crossing/worn", "from Rockets, of which Titan has 1."),
        ("", "Rack 6/5, 6 shots"),
        ("", "Green: 2 × Scout may enter from turn 3."),
    ],
)
def test_what_is_said(options, said):
    assert said in text(options)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--scenario crosing", "did you mean 'crossing'?"),
        ("--scenario crossing/wron", "did you mean 'crossing/worn'?"),
        ("--terrain wod", "did you mean 'wood'?"),
        ("--scenario crossing --attacker howitzer", "'howitzer' is not in Crossing"),
        ("--scenario crossing --attacker tank --target scout", "is its ally"),
        ("--scenario crossing --attacker tank --attacker titan.rack", "cannot pool"),
        ("--scenario crossing/worn --attacker titan.cannon", "out of action from the start"),
        ("--scenario crossing/worn --attacker titan.rack:2", "has only 1 of 'titan.rack'"),
    ],
)
def test_a_choice_that_will_not_do(options, message):
    result = run("odds", FORD, *options.split())
    assert result.exit_code == 2
    assert message in result.stderr


def test_allies_do_not_fire_on_each_other():
    attacks = answer("--scenario crossing")["attacks"]
    assert attacks
    assert all(row["attacker"].startswith("titan") != row["target"].startswith("titan") for row in attacks)
    assert "Scout" not in text("").partition("Blue attacking")[2].partition(" attacking")[0].removesuffix("Green")


def test_firepower_counts_purchases_damage_and_arrivals():
    found = answer("")
    near = {id_: [bands[0]["attack"] for bands in sides.values() if bands] for id_, sides in found["scenarios"].items()}
    assert near == {"crossing": [4 * 4 + 3 + 4, 8 + 12], "crossing/worn": [23, 6]}
    (arrival,) = found["arrivals"]["crossing"]
    assert (arrival["side"], arrival["turn"], arrival["firepower"][0]["attack"]) == ("green", 3, 4)


def test_one_big_unit_that_starts_differently_for_two_sides(ford):
    forces = (
        "{red: {enters: top, units: {titan: 1}}, blue: {enters: bottom, units: {titan: 1}, lost: {titan.track: 8}}}"
    )
    write(ford, {"scenarios/duel.yaml": f"name: Duel\nmap: ford\nforces: {forces}"})
    rows = answer("--scenario duel --attacker titan.cannon --target titan.track", ford)["attacks"]
    assert {row["target_side"]: row["expected_attacks"] for row in rows} == {"blue": "12", "red": "18"}


def test_each_of_several_targets_is_answered():
    options = "--attacker titan.cannon --target tank --target infantry:2 --target titan.track"
    assert [row["target"] for row in answer(options)["attacks"]] == ["tank", "infantry:2", "titan.track"]
    assert all(words in text(options) for words in ("Tank D3", "Infantry x2 D2", "24 Treads"))
    refused = run("odds", FORD, "--scenario=crossing", "--attacker=tank", "--target=scout", "--target=titan.rack")
    assert "'scout' is on the attacker's side" in refused.stderr


@pytest.mark.parametrize(
    ("rule", "target", "other_target"),
    [
        ("who: tank, effects: {when: attacks, if: {part: track}, do: {cross_off: 3}}", "titan.track", "titan.rack"),
        ("who: scout, effects: {when: always, do: {change: defense, by: 1}}", "scout", "gun"),
        ("who: scout, effects: {when: is_attacked, do: {recover: self}}", "scout", "gun"),
        ("who: gun", "gun", "scout"),
    ],
)
def test_a_rule_that_is_not_counted_is_named_where_it_could_matter(ford, rule, target, other_target):
    write(ford, {"rules.yaml": f"rules: {{rip: {{name: Rip, text: It rips., {rule}}}}}"})
    assert answer(f"--attacker tank --target {target}", ford)["not_counted"] == ["rules.rip"]
    assert text(f"--attacker tank --target {target}", ford).endswith("they may change these odds: Rip.")
    assert "not_counted" not in answer(f"--attacker tank --target {other_target}", ford)
