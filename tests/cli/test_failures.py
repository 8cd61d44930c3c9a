"""What every command does when it cannot do its job, or may be doing the wrong one."""

import json

import pytest

from tests.support import OUTPOST, edit, run

CONVERT = ("convert", "--kind", "hover", "--armor", "4", "--speed", "90", "--pack")


@pytest.mark.parametrize("command", [("odds",), ("diff", OUTPOST), CONVERT])
def test_a_faulty_pack_gives_the_json_that_check_does(outpost, command):
    edit(outpost / "roster.yaml", "attack: 5", "atack: 5")
    result = run(*command, outpost, "--format", "json")
    assert result.exit_code == 1
    assert json.loads(result.stdout) == json.loads(run("check", outpost, "--format", "json").stdout)
    assert "'atack' is not a key" in result.stderr


@pytest.mark.parametrize(("command", "cause"), [(("diff", "nowhere"), "'nowhere'"), (CONVERT, "'ratings'")])
def test_a_refusal_with_no_place_is_json_too(outpost, command, cause):
    result = run(*command, outpost, "--format", "json")
    (failure,) = json.loads(result.stdout)
    assert (result.exit_code, failure["code"], failure["file"]) == (1, "failed", None)
    assert cause in failure["message"]
    assert run(*command, outpost).stdout == ""


def test_wrong_usage_leaves_standard_output_empty():
    result = run("odds", OUTPOST, "--attacker", "nobody", "--format", "json")
    assert (result.exit_code, result.stdout) == (2, "")


def test_a_misspelled_command_gets_the_nearest():
    result = run("biuld")
    assert result.exit_code == 2
    assert "did you mean 'build'?" in result.stderr


@pytest.mark.parametrize("command", [("check",), ("diff", OUTPOST)])
def test_a_forgotten_pack_is_pointed_out(outpost, monkeypatch, command):
    monkeypatch.chdir(outpost.parent)
    assert run(*command).stdout.splitlines()[-1].startswith("That was orks-and-ogre")
    monkeypatch.chdir(outpost)
    assert "That was" not in run(*command).stdout
