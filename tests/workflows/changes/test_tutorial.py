"""docs/guides/house-rules.md and the example variant do what they say."""

import re
import shlex
from pathlib import Path

from generator import diff
from tests.support import page_texts, run, write

ROOT = Path(__file__).parents[3]
STEP = re.compile(r"(?:`([^`]+)`:\n\n)?```(console|yaml)\n(.*?)```", re.DOTALL)


def test_the_tutorial_goes_from_one_edit_to_a_patch_sheet(tmp_path):
    commands = []
    for file, kind, block in STEP.findall((ROOT / "docs" / "guides/house-rules.md").read_text(encoding="utf-8")):
        if kind == "yaml":
            write(tmp_path, {file: block})
            continue
        for command, shown in re.findall(r"^\$ bagkit (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
            result = run(*shlex.split(command))
            assert result.exit_code == 0, result.output
            pattern = re.escape(shown or "...").replace(re.escape("...\n"), ".*").replace(re.escape("..."), ".*")
            assert re.fullmatch(pattern, result.stdout, re.DOTALL), result.stdout
            commands.append(command.split()[0])
    assert commands == ["new", "build", "odds", "diff", "diff"]
    [sheet] = page_texts(tmp_path / "fix.pdf")
    assert sheet.count("5/2") == 4
    assert "Attack 5 (was 4)" in sheet


def test_stompa_rumble_is_a_sound_variant_that_says_it_is_untested(orks_kit, tmp_path):
    example = ROOT / "examples" / "stompa-rumble"
    assert run("check", "--strict", example).exit_code == 0
    found = diff(orks_kit, example)
    changes = {change.path: change for change in found.changes}
    for path in ("rules.combined_fire.figures.attack", "units.kannon.range"):
        assert changes[path].new > changes[path].old
    assert changes["scenarios.stompa-rumble"].new["forces"]["orks"]["units"]["stompa"] == 1
    assert "untested at the table" in " ".join(page_texts(found.patch().data))
