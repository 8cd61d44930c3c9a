"""`playtest --save-plans`, and the file that it writes."""

import json

import pytest

import generator
from generator.game.rulebook.compiler import CompiledBattle
from generator.workflows.playtest.stored_plans import stored_strategy
from tests.support import edit, run
from tests.workflows.playtest.duel import write_duel


@pytest.fixture
def duel(tmp_path):
    return write_duel(tmp_path / "duel")


def save(pack, *arguments):
    return run("playtest", pack, "--games", 50, "--jobs", 1, "--save-plans", *arguments)


def stored(folder):
    pack = generator.load(folder)
    books = {battle.full_id: CompiledBattle(pack.game, battle).book.data for battle in pack.game.battles}
    return {id_ for id_, rulebook in books.items() if stored_strategy(pack, rulebook)}


def test_it_keeps_the_plans_of_other_battles_until_they_change(duel):
    assert save(duel).exit_code == 0 and stored(duel) == {"shot"}
    assert save(duel, "--variant", "long").exit_code == 0 and stored(duel) == {"shot", "shot/long"}
    edit(duel / "pack.yaml", "turns: 3", "turns: 4")
    save(duel)
    assert stored(duel) == {"shot"} and len(json.loads((duel / "plans.json").read_text())) == 1


def test_the_file_changes_no_fingerprint_and_no_finding(duel):
    before = generator.load(duel).fingerprint, str(generator.check(duel))
    save(duel)
    assert (generator.load(duel).fingerprint, str(generator.check(duel))) == before


def test_it_replaces_no_other_file(duel):
    (duel / "plans.json").write_text('{"spring": "paint the Orks"}')
    assert "is not a file of plans" in save(duel).stderr
    assert "paint" in (duel / "plans.json").read_text()


@pytest.mark.parametrize("arguments", [("--bot", "red=basic"), ("--vary", "units.gun.attack=1..2"), ("--games", 5)])
def test_it_saves_only_what_strong_bots_found_for_the_pack_as_it_is(duel, arguments):
    assert save(duel, *arguments).exit_code == 2 and not (duel / "plans.json").exists()
