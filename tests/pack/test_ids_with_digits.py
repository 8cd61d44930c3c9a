"""An id that starts with a digit works wherever an id does."""

import json

import pytest

from generator import check, load
from generator.base.findings import Located
from generator.game.amounts import Amounts
from generator.pack.fill import paths_quoted
from generator.pack.lookups import Lookups
from generator.workflows.playtest.varying import varied_packs
from tests.support import edit, pdf_text, run, write

RULES = """
    figures: {2nd_wave: 7, 1e3: 8, 0x1f: 9}
    rules:
      1st_shot:
        name: First shot
        who: 88mm
        text: It has {{ this.2nd }} more Move, and Attack {{ units.88mm.attack }}.
        figures: {2nd: 3}
        effects:
          - {when: always, do: {change: move, by: 2nd}}
"""


@pytest.fixture
def folder(outpost):
    for file in [*outpost.rglob("*.yaml"), *outpost.rglob("*.md")]:
        file.write_text(file.read_text(encoding="utf-8").replace("tank", "88mm"), encoding="utf-8")
    scenario = outpost / "scenarios/hold-the-pass.yaml"
    write(outpost, {"rules.yaml": RULES, "scenarios/1944-45.yaml": scenario.read_bytes()})
    return outpost


def test_look_ups(folder):
    lookups = Lookups(load(folder))
    expected = {
        "units.88mm.attack": "5",
        "units['88mm'].attack": "5",
        "Units.88MM.attack*1.5+figures.2nd_wave": "14.5",
        "figures.1e3 + figures.0x1f": "17",
        "scenarios.1944_45.map": "pass",
        "maps.pass.hexes.crater.1": "0304",
        "2 | plural('No.5 gun', 'No.5 guns')": "2 No.5 guns",
    }
    assert {expression: lookups.evaluate(expression, ()) for expression in expected} == expected
    assert "rules.1st_shot.2nd" in paths_quoted("{{ rules.1st_shot.2nd }}")


def test_amounts_in_effects(folder):
    pack = load(folder)
    amounts = Amounts(pack.game, pack.game.rules["1st_shot"])
    expected = {"2nd": 3, "-2nd": -3, "units.88mm.attack": 5, "rules.1st_shot.2nd": 3, "2": 2}
    assert {text: amounts.number(Located(text, pack.where("title")), -9) for text in expected} == expected


def test_vary(folder):
    versions, _ = varied_packs(load(folder), "units.88mm.attack=2..3")
    assert [version.game.units["88mm"].attack for version in versions.values()] == [2, 3]


def test_commands(folder, tmp_path):
    assert run("build", folder, "--out", tmp_path / "kit").exit_code == 0
    assert "Attack 5" in " ".join(pdf_text(tmp_path / "kit/booklet.pdf").split())
    odds = run("odds", folder, "--attacker", "88mm", "--target", "skimmer", "--format", "json")
    assert json.loads(odds.stdout)["destroyed"] == "1"


def test_a_bare_number_is_still_no_id(outpost):
    edit(outpost / "roster.yaml", "  skimmer:", "  88:")
    assert any("'88'" in finding.message and finding.severity == "error" for finding in check(outpost))
