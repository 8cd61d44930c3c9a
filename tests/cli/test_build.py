import re

import pytest

from generator.base.version import VERSION
from generator.cli import COMMANDS
from tests.measure import page_sizes
from tests.support import edit, run


def test_the_terminal_lists_each_pdf_with_its_pages(outpost, monkeypatch):
    monkeypatch.chdir(outpost)
    result = run("build")
    listed = {name: int(pages) for name, pages in re.findall(r"(\S+\.pdf) +(\d+) page", result.stdout)}
    assert listed == {pdf.name: len(page_sizes(pdf)) for pdf in (outpost / "build/outpost").glob("*.pdf")}
    assert (result.exit_code, len(listed), result.stderr) == (0, 6, "")


def test_one_scenario_gets_a_folder_of_its_own(outpost, monkeypatch):
    monkeypatch.chdir(outpost)
    assert run("build", "--scenario", "Hold_the_Pass").exit_code == 0
    assert [folder.name for folder in (outpost / "build").iterdir()] == ["outpost-hold-the-pass"]


def test_a_malformed_pack_gets_its_place_and_a_hint_and_leaves_the_kit_alone(outpost, tmp_path):
    run("build", outpost, "--out", tmp_path / "kit")
    before = (tmp_path / "kit/counters.pdf").read_bytes()
    line = edit(outpost / "roster.yaml", "attack: 5", "atack: 5")
    result = run("build", outpost, "--out", tmp_path / "kit")
    assert result.exit_code == 1
    assert f"roster.yaml:{line}:5: error" in result.stderr
    assert "did you mean 'attack'?" in result.stderr
    assert (tmp_path / "kit/counters.pdf").read_bytes() == before


@pytest.mark.parametrize(
    "option", [("--paper", "a9"), ("--only", "dice"), ("--scenario", "nope"), ("--counter-size", "3"), ("--colour",)]
)
def test_wrong_usage_exits_with_2(outpost, tmp_path, option):
    assert run("build", outpost, "--out", tmp_path / "kit", *option).exit_code == 2
    assert not (tmp_path / "kit").exists()


@pytest.mark.parametrize("command", [(), *((name,) for name in COMMANDS)])
def test_help_has_examples(command):
    assert re.search(rf"Examples:\n +bagkit {''.join(command)}", run(*command, "--help").stdout)


def test_version():
    assert run("--version").stdout == f"bagkit {VERSION}\n"
