"""The fractions, against rolling every die."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from generator import load
from generator.game.odds.choices import find_attacker, find_targets, select
from generator.game.odds.targets import outcome, track_outcome
from generator.workflows.odds.as_json import as_json
from generator.workflows.odds.pack_odds import odds_of
from tests.support import write

TABLE = {(1, 2): "----DX", (1, 1): "--DDXX", (2, 1): "-DDXXX", (3, 1): "DDXXXX", (4, 1): "DXXXXX"}


@pytest.fixture(scope="module")
def orks_odds():
    return odds_of(load("orks-and-ogre"))


@pytest.fixture(scope="module")
def orks_json(orks_odds):
    return as_json(orks_odds, select(orks_odds.matchups, [], []))


def faces(attack, defense):
    if attack >= 5 * defense:
        return "XXXXXX"
    return ["------", *(column for (a, d), column in TABLE.items() if attack * d >= defense * a)][-1]


def mean_attacks(start, roll, is_over):
    """Sums the chance of still going on, roll by roll, until next to nothing is left."""
    if all(roll(start, face) == start for face in range(6)):
        return None
    states, total = {start: 1.0}, 0.0
    while (going := sum(states.values())) > 1e-10:
        total += going
        following = Counter()
        for (state, chance), face in product(states.items(), range(6)):
            if not is_over(after := roll(state, face)):
                following[after] += chance / 6
        states = following
    return total


def test_every_attack_on_every_target(orks_odds):
    matchups, seen = orks_odds.matchups, set()
    for attacker, target in product(matchups.attackers, matchups.targets):
        kind = "system" if target.part else target.owner.kind
        case = (attacker.attack, target.defense, target.squads, kind)
        if case in seen or not attacker.can_fire_on(target.owner):
            continue
        seen.add(case)
        lives = {"system": 1, "structure": 1, "infantry": target.squads}.get(kind, 2)

        def roll(left, face, case=case):
            attack, defense, _, kind = case
            result = faces(attack, defense * (left if kind == "infantry" else 1))[face]
            return 0 if result == "X" else left - (result == "D" and kind not in ("system", "structure"))

        found, first = outcome(matchups.combat, attacker, target), [roll(lives, face) for face in range(6)]
        assert found.destroyed == Fraction(first.count(0), 6)
        assert found.disabled == Fraction(sum(0 < left < lives for left in first), 6)
        assert found.expected == pytest.approx(mean_attacks(lives, roll, lambda left: left == 0)), case
    assert len(seen) > 80


@pytest.mark.parametrize("name", ["boyz", "nobz", "battlewagon", "gargant.grot_bomm"])
def test_wearing_down_a_track(orks_odds, name):
    matchups = orks_odds.matchups
    attacker, squiggoth = find_attacker(matchups, name), find_targets(matchups, "squiggoth.track")[0]
    found = track_outcome(matchups.combat, attacker, squiggoth)

    def roll(left, face):
        return left - attacker.attack * (TABLE[1, 1][face] == "X")

    for expected, at_most in (
        (found.slowing[2], 12),
        (found.slowing[1], 4),
        (found.slowing[0], 0),
        (found.expected, 0),
    ):
        assert expected == pytest.approx(mean_attacks(20, roll, lambda left, at_most=at_most: left <= at_most))


def test_the_special_rules_rolls(orks_json):
    rules = orks_json["rules"]
    chances = {id_: [row["chance"] for row in rows] for id_, rows in rules.items()}
    two_dice = list(product(range(1, 7), repeat=2))
    assert chances["overcharge"] == ["1/6"]
    assert rules["overcharge"][0]["text"].startswith("Attack 6")
    assert chances["crash"] == ["1/2", "1/3", "1/6"]
    assert chances["still_works"][:3] == ["1/6", "1/2", "1/3"]
    assert {"die": None, "text": "Gargant Grot Bomm fires with Attack 7", "chance": "1/3"} in rules["still_works"]
    assert rules["klaw_ram"][-1]["at_least_once"] == str(Fraction(sum(max(dice) >= 5 for dice in two_dice), 36))
    dragged_to_death = sum(drag == 1 and faces(2, 2)[hit - 1] != "-" for drag, hit in two_dice)
    assert {"die": None, "text": "Nobz destroyed", "chance": str(Fraction(dragged_to_death, 36))} in rules[
        "still_movin"
    ]


def test_firepower_by_range(orks_json):
    sides = orks_json["scenarios"]["ere-we-go"]
    # Tusks, two Howdah guns, six squads of Boyz, four of Nobz, a Trukk, two Buggies, a wagon, direct fire, the Mek.
    point_blank = 4 + 2 * 2 + 6 * 1 + 4 * 3 + 2 + 2 * 2 + 4 + 5 + 1
    assert [(band["range"], band["attack"]) for band in sides["orks"]] == [
        ([1, 1], point_blank),
        ([2, 2], 13),
        ([3, 3], 5),
    ]
    assert sides["ogre"][0] == {
        "range": [1, 1],
        "attack": 4 + 4 * 3,
        "restricted": 8,
        "one_shot": 2 * 6,
        "estimated_track_damage": "16/3",
    }


def test_the_odds_come_from_the_packs_own_table(outpost):
    columns = "{1-2: null, 1-1: [NE, NE, D, X], 2-1: null, 3-1: null, 4-1: null, 3-2: [D, X, X, X]}"
    odds = odds_of(load(write(outpost, {"rules.yaml": f"combat: {{die: 4, automatic: 3-1, columns: {columns}}}"})))

    def answer(target):
        return as_json(odds, select(odds.matchups, ["tank"], [target]))

    assert answer("tank") == {"column": "3-2", "destroyed": "3/4", "disabled": "1/4"}
    assert answer("mark_iii.track") == {"column": "1-1", "expected_attacks": "36"}
