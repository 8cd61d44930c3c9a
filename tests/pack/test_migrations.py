"""What release 1.0.0 stored means the same today."""

import hashlib
import json

import pytest

from generator import load
from generator.pack.load import read_pack
from generator.pack.migrations.manifests import migrated, with_todays_hashes
from generator.workflows.changes.differences import compare_values
from tests.support import OUTPOST, write

STORED = OUTPOST.parent / "format-1"


def changes(stored, today):
    return {change.path: change.old for change in compare_values(migrated(stored, today), today)}


def test_keys_that_were_added_or_respelled_since_are_no_change():
    stored = json.loads((STORED / "manifest.json").read_bytes())["values"]
    today = read_pack(STORED / "pack").values
    assert len(list(compare_values(stored, today))) > 5
    # The font is too large to store.
    assert list(changes(stored, today)) == ["files.face.ttf"]


@pytest.mark.parametrize(
    ("stored", "found"),
    [
        ("{{ 2 }} hexes, then {{ 2 }} hexes", {}),
        ("{{ 2 }} hexes at most", {"booklet.1": "{{ 2 | plural('hexes') }} at most"}),
        ("{{ 3 }} hexes, then {{ 3 }} hexes", {"booklet.1": "{{ 3 }} hexes, then {{ 3 }} hexes"}),
    ],
)
def test_a_plural_that_was_not_stored_is_no_change(tmp_path, stored, found):
    files = {"pack.yaml": "id: a\ntitle: A", "booklet/1.md": "{{ 2 | plural('hexes') }}, then {{ 2 }} hexes"}
    today = load(write(tmp_path, files)).values
    assert changes(today | {"booklet": {"1": stored}}, today) == found


def test_values_that_are_no_game_stay_as_they_are():
    assert migrated({"units": 7}, {}) == {"units": 7}


def test_a_picture_that_was_hashed_with_its_metadata_is_the_same_picture(tmp_path):
    art = b'<!-- Saved on Monday --><svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0L9 0L9 9Z"/></svg>'
    pack = load(write(tmp_path, {"pack.yaml": "{id: p, title: P, theme: {cover: a.svg}}", "a.svg": art}))
    whole, other = (hashlib.sha256(data).hexdigest()[:16] for data in (art, art.replace(b"L9 9", b"L0 9")))
    assert with_todays_hashes({"files": {"a.svg": whole}}, pack.assets)["files"] == pack.values["files"]
    assert whole != pack.values["files"]["a.svg"]
    assert with_todays_hashes({"files": {"a.svg": other}}, pack.assets)["files"] == {"a.svg": other}
