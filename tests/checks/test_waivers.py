import pytest

from generator.kit import check
from tests.checks.cases import MAP, SCENARIO
from tests.support import edit, run, write


def waiving(folder, code, about):
    return edit(
        folder / "pack.yaml", "sides:", f"waivers: [{{code: {code}, about: {about}, reason: On purpose.}}]\nsides:"
    )


def summary(folder):
    return [(finding.severity, finding.code) for finding in check(folder)]


@pytest.fixture
def crowded(salvage):
    edit(salvage / SCENARIO, "tank: 2", "tank: 7")
    return salvage


@pytest.mark.parametrize("about", ["scenarios", "scenarios.yard_raid", "Scenarios.yard-raid.forces.crew", SCENARIO])
def test_a_waived_warning_is_a_note_with_the_reason(crowded, about):
    waiving(crowded, "no-room", about)
    assert [(f.severity, f.code, f.hint) for f in check(crowded)] == [("note", "no-room", "On purpose.")]


def test_strict_fails_until_the_warning_is_waived(crowded):
    assert (run("check", crowded).exit_code, run("check", crowded, "--strict").exit_code) == (0, 1)
    waiving(crowded, "no_room", "scenarios")
    assert run("check", crowded, "--strict").exit_code == 0


@pytest.mark.parametrize(
    ("code", "about", "hint"),
    [
        ("no-room", "scenarios.yard", "take the waiver out"),
        ("no-room", "scenarios.yard-raid.forces.ogre", "take the waiver out"),
        ("no-rom", "scenarios", "the warning there is 'no-room'"),
    ],
)
def test_a_waiver_that_matches_nothing_is_reported(crowded, code, about, hint):
    line = waiving(crowded, code, about)
    stale, warning = check(crowded)
    assert (stale.code, stale.severity, stale.line, warning.severity) == ("stale-waiver", "warning", line, "warning")
    assert hint in stale.hint


def test_an_error_cannot_be_waived_and_makes_no_waiver_stale(salvage):
    waiving(salvage, "off-map", "maps")
    edit(salvage / MAP, "0305", "0315")
    assert summary(salvage) == [("error", "off-map")]


def test_an_inherited_waiver_applies_and_is_never_stale(crowded, tmp_path):
    waiving(crowded, "no-room", "scenarios")
    heir = write(tmp_path / "heir", {"pack.yaml": "id: heir\ntitle: Heir\nextends: ../salvage\n"})
    assert summary(heir) == [("note", "no-room")]
    write(heir, {SCENARIO: "forces: {crew: {units: {tank: 2}}}"})
    assert summary(heir) == []


def test_a_slip_in_the_waivers_does_not_bring_their_warnings_back(crowded):
    waiving(crowded, "no-room", "scenarios")
    edit(crowded / "pack.yaml", "reason:", "raeson:")
    assert summary(crowded) == [("error", "unknown-key")]
