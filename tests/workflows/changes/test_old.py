"""Every way to name OLD."""

import json
import shutil
import subprocess

import pytest

from generator import build, diff, load
from generator.workflows.changes.differences import compare_values
from generator.workflows.changes.narrator import narrate
from tests.measure import page_sizes
from tests.support import OUTPOST, copy_pack, edit, manifest, pdf_text, run, write

TANKS = ["tank-1", "tank-2", "tank-3"]
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


def stronger(pack):
    edit(pack / "roster.yaml", "attack: 5", "attack: 6")


def commit(folder):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "-A"], [*identity, "commit", "-m", "Save"]):
        subprocess.run(["git", *arguments], cwd=folder, check=True, capture_output=True)


def refusal(*arguments):
    result = run("diff", *arguments)
    assert result.exit_code == 1
    return " ".join(result.stderr.split())


def test_a_kit_is_found_by_any_name_and_patched_in_its_own_settings(outpost, tmp_path):
    kit = build(outpost, paper="letter", counter_size=19, ink="saver")
    copy_pack(outpost, tmp_path / "before")
    stronger(outpost)
    for old in (kit.folder, kit.folder / "manifest.json", f"v1.10 · {kit.fingerprint.upper()}", "before"):
        found = diff(old, outpost)
        assert found.as_json()["changes"] == [{"path": "units.tank.attack", "old": 5, "new": 6}]
        assert (found.reprint, found.remove) == (TANKS, [])
        assert found.layout.settings.as_json() == manifest(kit.folder)["settings"]
    assert page_sizes(found.patch().data) == [(215.9, 279.4)]
    on_a3 = diff(kit.folder, outpost, paper="a3")
    assert (on_a3.reprint, page_sizes(on_a3.patch().data)) == (TANKS, [(297, 420)])
    build(outpost)
    assert diff(kit.fingerprint, outpost).reprint == TANKS


@pytest.mark.parametrize(("folder", "typed"), [("mine", "mine"), ("my game", '"my game"'), ("us&them", '"us&them"')])
def test_the_command_for_next_time_can_be_pasted_into_a_shell(tmp_path, folder, typed):
    pack = copy_pack(OUTPOST, tmp_path / folder)
    first = build(pack).fingerprint
    stronger(pack)
    said = run("diff", first, folder, "--patch", "one.pdf").stdout
    assert said.endswith(f"bagkit diff {load(pack).fingerprint} {typed}\n")


def test_the_fingerprint_on_a_patch_can_be_the_next_old(outpost, tmp_path):
    first = build(outpost).fingerprint
    stronger(outpost)
    second = run("diff", first, outpost, "--patch", "one.pdf").stdout.split("bagkit diff ")[1][:8]
    assert second in pdf_text(tmp_path / "one.pdf")
    assert "No changes. Nothing to reprint." in run("diff", second, outpost).stdout
    edit(outpost / "roster.yaml", "move: 4/2", "move: 4/3")
    found = diff(second, outpost)
    assert found.reprint == ["skimmer-1", "skimmer-2"]
    assert "Booklet: the earlier errata slip" in found.as_text()
    slip = pdf_text(found.patch().data)
    assert f"booklet marked {first}" in slip
    assert "Attack 6 (was 5)" in slip
    assert "4/3 (was 4/2)" in slip


def test_parts_are_compared_as_each_was_printed(outpost):
    build(outpost, counter_size=19)
    stronger(outpost)
    kit = build(outpost, only="cards", copies=2)
    found = diff(kit.folder, outpost)
    assert found.reprint == TANKS
    assert found.layout.settings.counter_size == 19
    assert "counters.pdf in that kit is from another version" in found.as_text()
    assert diff(build(outpost, "just-cards", only="cards").folder, outpost).patch() is None


def test_base_game_aids_can_be_left_out(outpost):
    write(outpost, {"rules.yaml": "combat: {automatic: 6-1}"})
    assert diff(OUTPOST, outpost).reprint == ["record-colossus", "record-mark_iii", "card-combat"]
    assert diff(OUTPOST, outpost, base_game=False).reprint == []


@needs_git
def test_a_revision_has_the_ancestors_of_its_day(tmp_path, monkeypatch):
    repository = tmp_path / "mes jeux é"
    parent = copy_pack(OUTPOST, repository / "packs" / "outpost")
    child = write(repository / "packs" / "[house]", {"pack.yaml": "{id: house, title: House, extends: ../outpost}"})
    commit(repository)
    stronger(parent)
    assert diff("HEAD", child).reprint == TANKS
    assert "git knows no such revision" in refusal("nowhere", child)
    assert "not how a git revision is written" in refusal("--", "--output=x", child)
    newcomer = copy_pack(OUTPOST, repository / "newcomer")
    assert "there was no pack in" in refusal("HEAD", newcomer)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "git is not installed" in refusal("HEAD", child)


@needs_git
def test_a_revision_has_its_own_copy_of_a_bundled_ancestor(tmp_path, monkeypatch):
    content = tmp_path / "repository" / "content"
    base = copy_pack(OUTPOST.parents[2] / "content" / "ogre-base", content / "ogre-base")
    pack = copy_pack(OUTPOST, content / "outpost")
    monkeypatch.setattr("generator.base.bundled.CONTENT", content.resolve())
    commit(content.parent)
    edit(base / "records.yaml", "count: 8", "count: 9")
    assert [change.path for change in diff("HEAD", pack).changes] == ["records.mark_iii.systems.ap.count"]


@needs_git
def test_a_pack_may_be_the_whole_repository(outpost, monkeypatch):
    commit(outpost)
    stronger(outpost)
    monkeypatch.chdir(outpost)
    assert json.loads(run("diff", "HEAD", "--format", "json").stdout)["reprint"] == TANKS


def test_an_old_version_that_fails_a_check_is_compared_if_it_can_be_drawn(outpost):
    edit(outpost / "records.yaml", "left: 8-1", "left: 7-1")
    found = diff(outpost, OUTPOST)
    assert found.reprint == ["record-colossus"]
    assert "does not pass its checks" in found.as_text()
    edit(outpost / "roster.yaml", "attack: 5", "attack: lots")
    assert "cannot be drawn: roster.yaml" in refusal(outpost, OUTPOST)
    assert "roster.yaml" in refusal(OUTPOST, outpost)


def test_what_is_not_an_old_version_is_refused(outpost, tmp_path):
    assert "Did you mean 'orks-and-ogre'?" in refusal("orks-and-orge", outpost)
    assert "no kit in build/ has it as its fingerprint" in refusal("0123abcd", outpost)
    write(tmp_path, {"manifest.json": '{"format": 1}'})
    assert "is not a manifest" in refusal("manifest.json", outpost)
    assert run("diff", OUTPOST, outpost, "--patch", outpost / "roster.yaml").exit_code == 2


def test_a_manifest_with_strange_values_is_still_compared(outpost, tmp_path):
    old = manifest(build(outpost).folder)
    values = old["values"]

    def spoiled(value, junk):
        yield junk
        for key in value if isinstance(value, dict) else ():
            yield from (value | {key: inner} for inner in spoiled(value[key], junk))

    for junk in (
        7,
        "a few words of no use to anybody at all",
        [[1], {"left": []}],
        [{}],
        {"units": 1, "forces": {"a": 2}},
    ):
        for strange in list(spoiled(values, junk))[1:]:
            assert all(line.text for line in narrate(strange, values, compare_values(strange, values)))
    write(tmp_path, {"odd.json": json.dumps(old | {"values": values | {"units": 7}})})
    assert "cannot read the old figures" in diff("odd.json", outpost).as_text()


def patched(kit, pack, **options):
    """The fingerprint on the patch."""
    found = diff(kit.folder, pack, **options)
    assert found.remember()
    return found.layout.pack.fingerprint


def test_a_patch_adds_no_part_that_was_never_printed(outpost):
    kit = build(outpost, only="counters")
    stronger(outpost)
    fingerprint = patched(kit, outpost)
    edit(outpost / "records.yaml", "count: 3", "count: 4")
    found = diff(fingerprint, outpost)
    assert (found.reprint, found.baseline.notes) == ([], ())


def test_a_patch_on_other_paper_changes_only_the_maps_that_it_prints(outpost):
    kit = build(outpost)
    stronger(outpost)
    assert diff(patched(kit, outpost, paper="a3"), outpost).patched["maps"].settings.paper.name == "a4"
    edit(outpost / "maps" / "pass.yaml", "columns: 8", "columns: 9")
    found = diff(patched(kit, outpost, paper="a3"), outpost)
    assert (found.reprint, found.errata, found.patched["maps"].settings.paper.name) == ([], [], "a3")
