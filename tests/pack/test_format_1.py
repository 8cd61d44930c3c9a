"""The compatibility promise: a format 1 pack, and the manifest of a kit built from it, open whole in every release.

Never edit tests/packs/format-1 to make these pass.
"""

import json
from importlib import resources

import pytest

from generator import build, load
from generator.press.output.manifest import parse_manifest
from tests.support import OUTPOST, copy_pack, edit, manifest, run, write

STORED = OUTPOST.parent / "format-1"
MANIFEST = (STORED / "manifest.json").read_bytes()


@pytest.fixture
def pack(tmp_path):
    """The font that the pack names is too large to store, so an installed one stands in."""
    font = (resources.files("fontpkg_fira_sans_condensed") / "files" / "FiraSansCondensed-Bold.ttf").read_bytes()
    return write(copy_pack(STORED / "pack", tmp_path / "pack"), {"face.ttf": font})


def leaves(value, keys=()):
    if not isinstance(value, dict | list):
        return {keys: value}
    children = value.items() if isinstance(value, dict) else enumerate(value)
    return {path: leaf for key, child in children for path, leaf in leaves(child, (*keys, key)).items()}


def test_every_value_still_means_the_same(pack):
    stored = leaves(json.loads(MANIFEST)["values"])
    del stored["files", "face.ttf"]
    assert load(pack).findings == ()
    now = leaves(load(pack).values)
    # What was one value may have become a list of one.
    assert {keys: now.get(keys, now.get((*keys, 0))) for keys in stored} == stored


def test_it_still_builds_the_same_pieces_over_its_old_kit(pack, tmp_path):
    def pieces(described):
        return {(piece["id"], piece["kind"], piece["of"], piece["face"]) for piece in described["pieces"]}

    kit = build(pack, write(tmp_path / "kit", {"manifest.json": MANIFEST})).folder
    new, old = manifest(kit), json.loads(MANIFEST)
    assert pieces(new) == pieces(old)
    assert old["settings"].items() <= new["settings"].items()
    assert old.keys() <= new.keys()
    assert all(old[part][0].keys() <= new[part][0].keys() for part in ("pieces", "files", "booklet"))


def test_the_manifest_still_opens_and_can_be_compared(pack):
    assert parse_manifest(MANIFEST) == json.loads(MANIFEST)
    edit(pack / "roster.yaml", "strength: 2", "strength: 3")
    report = json.loads(run("diff", STORED / "manifest.json", pack, "--format", "json").stdout)
    assert {"path": "units.pikes.strength", "old": 2, "new": 3} in report["changes"]


def test_the_sections_of_both_add_on_systems_still_open(tmp_path):
    values = manifest(build(STORED / "systems", tmp_path, only="counters").folder)["values"]
    lancer = values["units"]["lancer"]
    assert [lancer[figure] for figure in ("attack", "range", "defense", "move")] == [4, 2, 3, "4/4"]
    assert values["campaign"]["forces"].keys() == {"combine", "paneuropean"}
