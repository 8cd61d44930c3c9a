import re

import pytest

from generator import build, load
from tests.support import edit, pdf_text, run


@pytest.fixture
def game(tmp_path):
    result = run("new", tmp_path / "river-war", "--template", "classic")
    assert (result.exit_code, "roster.csv" in result.output) == (0, True)
    return tmp_path / "river-war"


def test_it_checks_clean_and_prints_a_whole_game(game, tmp_path):
    assert run("check", "--strict", game).exit_code == 0
    kit = build(game, tmp_path / "kit", paper="letter")
    assert kit.findings == []
    booklet = pdf_text(kit.folder / "booklet.pdf")
    for words in ("River War", "Nobody has played", "Stacking.", "Zones of control", "Retreat.", "Advance.", "Rally"):
        assert words in booklet
    assert ("Orrin (hex H6)" in booklet, "1 ×" in booklet) == (True, False)
    assert {"7-6-4", "4-3-4"} <= set(pdf_text(kit.folder / "counters.pdf").split())
    assert "2 columns to the right" in pdf_text(kit.folder / "cards.pdf")
    assert {"A1", "M8"} <= set(pdf_text(kit.folder / "maps.pdf").split())


def test_every_unit_is_fielded_once_and_is_weaker_on_its_back(game):
    rules = load(game).game
    (scenario,) = rules.scenarios.values()
    groups = [group for force in scenario.forces.values() for group in (force, *force.arrives)]
    assert sorted(unit for group in groups for unit in group.units) == sorted(rules.units)
    assert 20 <= len(rules.units) <= 30
    for unit in rules.units.values():
        assert unit.back.attack + unit.back.defense < unit.attack + unit.defense


def test_its_rules_and_cards_type_no_figure(game):
    events = [block.text for card in load(game).game.cards.values() for block in card.blocks]
    for text in [*events, (game / "booklet" / "10-rules.md").read_text(encoding="utf-8")]:
        assert not re.search(r"\d", re.sub(r"\{\{.*?\}\}|^\d\. ", "", text, flags=re.MULTILINE))


def test_every_result_and_card_is_data(game):
    rules = load(game).game
    assert all(result.do for result in rules.combat.results.values())
    assert {condition.card for condition in rules.conditions.values()} == rules.cards.keys()


def test_an_edit_reaches_the_rules_and_the_cards(game, tmp_path):
    edit(game / "rules.yaml", "units_per_hex: 2", "units_per_hex: 3")
    edit(game / "rules.yaml", "one_attack, shift: +2", "one_attack, shift: +1")
    kit = build(game, tmp_path / "kit", only=["booklet", "cards"])
    assert "may hold 3 units" in pdf_text(kit.folder / "booklet.pdf")
    for part in ("booklet.pdf", "cards.pdf"):
        assert "Shift that attack 1 column to the right" in pdf_text(kit.folder / part)


@pytest.mark.parametrize("options", [["--template", "clasic"], ["--template", "classic", "--extends", "ogre-base"]])
def test_a_wrong_choice_leaves_nothing_behind(tmp_path, options):
    result = run("new", tmp_path / "game", *options)
    assert (result.exit_code, "--template" in result.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == []
