"""Building again into a folder that already holds a kit."""

import json

import pytest

from generator import build
from generator.base.findings import BagkitError, PackError
from generator.press.output.manifest import file_hash
from tests.press.output.test_disk import contents
from tests.support import OUTPOST, copy_pack, edit, manifest, write


@pytest.fixture(scope="module")
def first_kit(tmp_path_factory):
    return build(OUTPOST, tmp_path_factory.mktemp("first")).folder


@pytest.fixture
def kit(first_kit, tmp_path):
    return copy_pack(first_kit, tmp_path / "kit")


def without_battles(pack):
    for name in ("maps/pass.yaml", "scenarios/hold-the-pass.yaml", "booklet/10-orders.md"):
        (pack / name).unlink()
    return pack


def test_the_same_pack_gives_the_same_folder(kit, first_kit):
    build(OUTPOST, kit)
    assert contents(kit) == contents(first_kit)


def test_a_pack_with_errors_leaves_the_kit_whole(outpost, kit, first_kit):
    edit(outpost / "roster.yaml", "attack: 5", "attack: x")
    with pytest.raises(PackError):
        build(outpost, kit)
    assert contents(kit) == contents(first_kit)


def test_an_interrupted_build_leaves_the_kit_whole(outpost, kit, first_kit):
    def interrupt(step):
        if step == "Made counters.pdf":
            raise KeyboardInterrupt

    edit(outpost / "roster.yaml", "attack: 5", "attack: 6")
    with pytest.raises(KeyboardInterrupt):
        build(outpost, kit, progress=interrupt)
    assert contents(kit) == contents(first_kit)


def test_its_own_stale_files_go_and_others_stay(outpost, kit):
    theirs = {"notes.pdf": b"mine", "svg/card-mine.svg": b"mine", "svg/map-pass.svg": b"redrawn by me"}
    before = contents(write(kit, theirs))
    build(without_battles(outpost), kit)
    after = contents(kit)
    assert {"maps.pdf", "booklet.pdf", "booklet-print.pdf"} <= before.keys() - after.keys()
    assert theirs.items() <= after.items()
    listed = {file["name"] for file in manifest(kit)["files"]}
    assert {name for name in after if name[0] != "."} == {*listed, *theirs, "manifest.json"}


@pytest.mark.parametrize("name", ["cards.pdf", "manifest.json"])
def test_someone_elses_file_is_not_overwritten(tmp_path, name):
    write(tmp_path, {name: b"{}"})
    with pytest.raises(BagkitError, match="not made by bagkit"):
        build(OUTPOST, tmp_path, only="cards")
    assert contents(tmp_path) == {name: b"{}"}


def test_a_kit_that_has_lost_its_manifest_is_still_built_over(outpost, kit):
    (kit / "manifest.json").unlink()
    edit(outpost / "roster.yaml", "attack: 5", "attack: 6")
    assert build(outpost, kit).fingerprint == manifest(kit)["pack"]["fingerprint"]


def test_a_manifest_cannot_have_other_files_removed(kit, tmp_path):
    write(tmp_path, {"outside.pdf": b"mine", "kit/notes.txt": b"mine"})
    old = manifest(kit)
    old["files"] += [{"name": n, "part": "cards", "hash": file_hash(b"mine")} for n in ("../outside.pdf", "notes.txt")]
    write(kit, {"manifest.json": json.dumps(old)})
    build(OUTPOST, kit, only="cards")
    assert (tmp_path / "outside.pdf").exists()
    assert (kit / "notes.txt").exists()


def test_only_replaces_just_those_files_and_their_entries(outpost, kit, first_kit):
    edit(outpost / "roster.yaml", "attack: 5", "attack: 6")
    edit(outpost / "records.yaml", "attack: 6", "attack: 7")
    build(outpost, kit, only="counters")
    before, after = contents(first_kit), contents(kit)
    assert {name for name in before if before[name] != after[name]} == {
        "counters.pdf",
        "svg/counters-1.svg",
        "manifest.json",
    }
    old, new = manifest(first_kit), manifest(kit)
    assert len(new["pieces"]) == len(old["pieces"])
    assert {piece["of"] for piece in new["pieces"] if piece not in old["pieces"]} == {"tank"}
    assert {file["name"]: file["hash"] for file in new["files"]} == {
        name: file_hash(after[name]) for name in before if name != "manifest.json"
    }


def test_history_keeps_each_earlier_manifest_by_fingerprint(outpost, kit):
    earlier = {}
    for attack in (5, 6):
        earlier[f"{manifest(kit)['pack']['fingerprint']}.json"] = (kit / "manifest.json").read_bytes()
        edit(outpost / "roster.yaml", f"attack: {attack}", f"attack: {attack + 1}")
        build(outpost, kit, only="counters")
    assert len(earlier) == 2
    assert contents(kit / ".history") == earlier


def test_what_a_card_repeats_over_cannot_steer_its_file(outpost, tmp_path):
    write(outpost, {"cards.yaml": "cards: {aid: {title: Aid, each: files, blocks: {text: '{{ each.id }}'}}}"})
    names = build(outpost, tmp_path / "kit", only="cards").files
    assert "svg/card-aid-art-gev-svg.svg" in names
