"""A large pack gets a summary."""

import json

import pytest

from generator.game.odds import matchups
from tests.support import run, write


def army(folder, size):
    units = {
        f"u{n}": {"name": f"Unit {n}", "kind": "armor", "attack": 1 + n % 20, "defense": 1 + n % 7}
        | {"move": 2, "range": 2, "counters": 1}
        for n in range(size)
    }
    pack = {"id": "army", "title": "Army", "extends": "ogre-base", "units": units}
    return write(folder / f"army-{size}", {"pack.yaml": json.dumps(pack, indent=1)})


@pytest.mark.parametrize("size", [110, 440])
def test_the_summary_works_out_and_prints_no_more_for_more_units(tmp_path, monkeypatch, size):
    real, worked_out = matchups.outcome, []
    monkeypatch.setattr(matchups, "outcome", lambda *arguments: worked_out.append(1) or real(*arguments))
    text = run("odds", army(tmp_path, size)).stdout
    assert f"{size} units, with {size} attacks and {size} targets" in text
    assert len(worked_out) == 8 * 4
    assert len(text.splitlines()) < 30
    assert all(words in text for words in (" 1/2 ", " 20/2 ", " D1 ", " D7", "--all", "--attacker", "--format json"))


def test_the_rest_can_be_had(tmp_path):
    pack = army(tmp_path, 101)
    assert "in summary" in run("odds", pack).stdout
    everything = run("odds", pack, "--all").stdout
    assert all(f"Unit {n} D" in everything for n in range(101))
    assert len(json.loads(run("odds", pack, "--format", "json").stdout)["attacks"]) == 101 * 101


@pytest.mark.parametrize("pack", ["orks-and-ogre", "ogre-2300", "ogre-campaign"])
def test_bundled_packs_keep_their_tables(pack):
    assert run("odds", pack).stdout == run("odds", pack, "--all").stdout
