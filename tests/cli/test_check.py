"""bagkit check: its three formats and its exit status."""

import json

import pytest

from tests.support import OUTPOST, edit, run, write


@pytest.fixture
def faulty(outpost, monkeypatch):
    edit(outpost / "roster.yaml", "attack: 5", "atack: 5")
    monkeypatch.chdir(outpost.parent)
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    return outpost.name


@pytest.mark.parametrize(("style", "output"), [("text", "Nothing to report.\n"), ("json", "[]\n"), ("github", "")])
def test_a_sound_pack(style, output):
    result = run("check", OUTPOST, "--strict", "--format", style)
    assert (result.exit_code, result.output) == (0, output)


def test_text_shows_the_line_with_a_caret(faulty):
    result = run("check", faulty)
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "outpost/roster.yaml:15:5: error: 'atack' is not a key here [unknown-key]",
        "   15 |     atack: 5",
        "      |     ^",
        "      hint: did you mean 'attack'?",
        "1 error, 0 warnings",
    ]


def test_json_is_alone_and_names_files_from_the_pack(faulty):
    result = run("check", faulty, "--format", "json")
    assert (result.exit_code, result.stderr) == (1, "")
    assert json.loads(result.stdout) == [
        {
            "code": "unknown-key",
            "severity": "error",
            "file": "roster.yaml",
            "line": 15,
            "column": 5,
            "message": "'atack' is not a key here",
            "hint": "did you mean 'attack'?",
        }
    ]


def test_github_names_files_from_the_checkout(faulty):
    assert run("check", faulty, "--format", "github").stdout == (
        "::error file=outpost/roster.yaml,line=15,col=5,title=unknown-key"
        "::'atack' is not a key here%0Adid you mean 'attack'?\n"
    )


def test_a_pack_cannot_add_a_line_or_a_property_for_github(outpost):
    edit(outpost / "roster.yaml", "attack: 5", 'attack: "1%0A\\n::notice::hi"')
    write(outpost, {"a,line=9.yaml": ""})
    stray, value = run("check", outpost, "--format", "github").stdout.splitlines()
    assert stray.startswith("::warning file=a%2Cline=9.yaml,line=1,")
    assert "'1%250A ::notice::hi'" in value


def test_a_pack_cannot_steer_the_terminal(outpost):
    edit(outpost / "roster.yaml", "Siege Tank", "Siege\u202e\x1b]0;title\x07")
    output = run("check", outpost).stdout
    assert "U+001B" in output
    assert all(line.isprintable() for line in output.splitlines())


@pytest.mark.parametrize(("before", "cells"), [("x" * 5000, 79), ("戦車", 17)], ids=["long", "wide"])
def test_the_caret_stays_under_its_fault(outpost, before, cells):
    write(outpost, {"rules.yaml": f"credits: [ {before}, null]"})
    _, line, caret, *_ = run("check", outpost).stdout.splitlines()
    assert line.endswith("null]")
    assert caret == "      | " + " " * cells + "^"


def test_a_warning_fails_only_when_strict(outpost):
    write(outpost, {"ideas.yaml": ""})
    assert [run("check", outpost, *flags).exit_code for flags in ([], ["--strict"])] == [0, 1]


def test_a_pack_that_is_not_there_is_still_json(tmp_path):
    result = run("check", tmp_path / "nowhere", "--format", "json")
    assert (result.exit_code, json.loads(result.stdout)[0]["code"]) == (1, "unknown-pack")


def test_wrong_usage():
    assert run("check", "--format", "xml").exit_code == 2


def test_it_checks_the_current_folder_and_writes_nothing(faulty, outpost, monkeypatch):
    monkeypatch.chdir(outpost)
    before = sorted(outpost.rglob("*"))
    assert run("check").stdout.startswith("roster.yaml:15:5:")
    assert sorted(outpost.rglob("*")) == before


@pytest.mark.parametrize("step_runs_in", ["outpost", "outpost/maps", "elsewhere"])
def test_github_names_files_from_the_workspace(faulty, outpost, monkeypatch, step_runs_in):
    (outpost.parent / "elsewhere").mkdir()
    monkeypatch.setenv("GITHUB_WORKSPACE", str(outpost.parent))
    monkeypatch.chdir(outpost.parent / step_runs_in)
    assert run("check", outpost, "--format", "github").stdout.startswith("::error file=outpost/roster.yaml,line=15,")
