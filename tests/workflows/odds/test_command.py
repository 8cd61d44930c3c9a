"""bagkit odds"""

import json

import pytest

from generator import load
from tests.support import OUTPOST, edit, run, write


@pytest.fixture(scope="module")
def loaded_orks():
    return load("orks-and-ogre")


@pytest.mark.parametrize(
    ("attacker", "target", "answer"),
    [
        ("battlewagon", "mark_iii.secondary", {"column": "1-1", "destroyed": "1/3", "disabled": "0"}),
        ("battlewagon", "mark_iii.track", {"column": "1-1", "expected_attacks": "36"}),
        ("mark_iii.main", "battlewagon", {"column": "1-1", "destroyed": "1/3", "disabled": "1/3"}),
        ("mark_iii.ap", "buggy", {"column": "none", "destroyed": "0", "disabled": "0"}),
        ("mark_iii.ap", "stompa.track", {"column": "none", "expected_attacks": None}),
        ("mark_iii.ap:3", "boyz:3", {"column": "1-1", "destroyed": "1/3", "disabled": "1/3"}),
        ("boyz:3", "mark_iii.track", {"column": "1-1", "expected_attacks": "45"}),
        ("boyz:4", "mark_iii.track", {"column": "none", "expected_attacks": None}),
        ("trukk.ram", "mark_iii.track", {"column": "automatic", "expected_attacks": "23"}),
        ("trukk.ram:2", "mark_iii.track", {"column": "none", "expected_attacks": None}),
        ("stompa.mega_blasta.overcharge", "mark_v.missile", {"column": "2-1", "destroyed": "1/2", "disabled": "0"}),
    ],
)
def test_one_attack(attacker, target, answer, loaded_orks, monkeypatch):
    monkeypatch.setattr("generator.kit.load", lambda _: loaded_orks)
    result = run("odds", "orks-and-ogre", "--attacker", attacker, "--target", target, "--format", "json")
    assert json.loads(result.stdout) == answer


@pytest.mark.parametrize(
    ("option", "name", "message"),
    [
        ("--attacker", "tnak", "did you mean 'tank'?"),
        ("--attacker", "command_post", "'command_post' cannot attack"),
        ("--attacker", "tank:0", "a number from 1 to 99"),
        ("--target", "colossus", "name one part of 'colossus': colossus.track, colossus.lance"),
        ("--target", "colossus.burner", "cannot be targeted"),
        ("--target", "tank:2", "only infantry defends together"),
    ],
)
def test_a_name_that_will_not_do(outpost, option, name, message):
    edit(outpost / "records.yaml", "defense: 2, count: 3", "targetable: false")
    result = run("odds", outpost, option, name)
    assert result.exit_code == 2
    assert message in result.stderr


def test_the_tables_fit_a_screen_and_call_an_estimate_an_estimate():
    lines = run("odds", "orks-and-ogre").stdout.splitlines()
    rows = [" ".join(line.split()) for line in lines]
    assert max(map(len, lines)) <= 112
    assert "Battlewagon 4/2 1-1 1/3 (3) 1-1 1/3 (3) 1-1 1/3 (3)" in rows
    assert "Battlewagon 4/2 4-1 5/6 (6/5)" in rows
    assert "Attack 4 4/3 12 24 36 36" in rows
    # One for each scenario, and one for each fair fight, since those start with damage.
    assert rows.count("range Attack restricted one-shot track boxes a turn (estimate)") == 6


def test_one_name_alone_selects_its_attacks():
    attacks = json.loads(run("odds", OUTPOST, "--attacker", "mark_iii.ap", "--format", "json").stdout)["attacks"]
    assert {row["target"] for row in attacks} == {"militia", "militia:2", "command_post"}


def test_an_attack_0_gun_hits_only_infantry_unless_it_pools(tmp_path):
    write(
        tmp_path,
        {
            "pack.yaml": """
            {id: test, title: Test, extends: ogre-2300,
             units: {ant: {name: Ant, kind: walker, move: 1, defense: 1, weapons: {pea: {attack: 0, range: 1}}}}}
            """
        },
    )

    def column(attacker, target):
        result = run("odds", tmp_path, "--attacker", attacker, "--target", target, "--format", "json")
        return json.loads(result.stdout)["column"]

    assert [column("ant", "infantry"), column("ant.pea", "ant"), column("ant.pea:5", "ant")] == ["1-1", "none", "2-1"]


def test_a_pack_without_a_combat_table_or_with_errors_has_no_odds(outpost, tmp_path):
    bare = run("odds", write(tmp_path / "bare", {"pack.yaml": "{id: bare, title: Bare}"}))
    assert (bare.exit_code, "no combat table" in bare.stderr) == (1, True)
    edit(outpost / "scenarios" / "hold-the-pass.yaml", "tank: 3", "tnak: 3")
    broken = run("odds", outpost)
    assert (broken.exit_code, "did you mean 'tank'" in broken.stderr) == (1, True)
