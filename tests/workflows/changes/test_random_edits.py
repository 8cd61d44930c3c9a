"""The pieces that diff lists are exactly those that come out differently in pixels."""

import copy
import random
import tempfile
import zlib
from collections import Counter
from pathlib import Path

import pypdfium2
import pytest
import yaml
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from generator import diff, load
from generator.base.settings import Settings
from generator.graphics.writers.pdf import About, pdf_bytes
from generator.kit import lay_out
from generator.press.output.manifest import describe, manifest_bytes
from tests.support import OUTPOST, copy_pack

FILES = {
    file.relative_to(OUTPOST).as_posix(): yaml.load(file.read_bytes(), yaml.BaseLoader)
    for file in sorted(OUTPOST.rglob("*.yaml"))
}
# Tall enough for two tiles, so that an edit can reach one and not the other.
FILES["maps/pass.yaml"] |= {"rows": "16", "zones": {"camp": {"rows": "1-4"}, "road": {"rows": "16"}}}
UNITS = st.sampled_from(["skimmer", "tank", "militia"])
SYSTEMS = st.sampled_from(["lance", "burner"])
NUMBERS = st.integers(1, 5).map(str)
FIGURES = st.sampled_from(["attack", "range", "defense"])
HEXES = st.tuples(st.integers(1, 8), st.integers(5, 15)).map(lambda at: f"{at[0]:02}{at[1]:02}")
SCENARIO = "scenarios/hold-the-pass.yaml"


def setting(*steps):
    """An edit: a file, the keys in it, and their new value."""
    return st.tuples(*(st.just(step) if isinstance(step, str) else step for step in steps))


EDITS = st.one_of(
    setting("roster.yaml", "units", UNITS, FIGURES | st.just("move"), NUMBERS),
    setting("roster.yaml", "units", UNITS, st.sampled_from(["name", "short", "text"]), "Renamed"),
    setting("roster.yaml", "units", "militia", "strength", st.sampled_from("123")),
    setting("records.yaml", "records", "colossus", "systems", SYSTEMS, FIGURES | st.just("count"), NUMBERS),
    setting(SCENARIO, "forces", "guard", "units", UNITS | st.just("colossus"), st.sampled_from("123")),
    setting(SCENARIO, "turns", NUMBERS),
    setting("maps/pass.yaml", "hexes", "crater", HEXES.map(lambda hex_: sorted({"0110", "0304", "0706", hex_}))),
    setting("maps/pass.yaml", "labels", HEXES, "Well"),
    setting("pack.yaml", "sides", "guard", "color", "#5a2030"),
    setting("pack.yaml", "combat", "automatic", "6-1"),
    setting("pack.yaml", st.sampled_from(["version", "description", "title"]), "2 Fast"),
)


def shuffled(value, dice):
    if isinstance(value, dict):
        return {key: shuffled(value[key], dice) for key in dice.sample(list(value), len(value))}
    return [shuffled(item, dice) for item in dice.sample(value, len(value))] if isinstance(value, list) else value


def write_pack(folder, edits=(), seed=0):
    """Every mapping and list comes out in a new order, under a new comment."""
    files = copy.deepcopy(FILES)
    for *keys, last, value in edits:
        holder = files
        for key in keys:
            holder = holder.setdefault(key, {})
        holder[last] = value
    copy_pack(OUTPOST, folder)
    for name, data in files.items():
        text = yaml.safe_dump(shuffled(data, random.Random(seed)), sort_keys=False)
        (folder / name).write_text(f"# {seed}\n{text}", encoding="utf-8")
    return folder


def pixels(layout):
    """A checksum of each face as PDFium paints it, on a page of its own."""
    faces = [(piece.id, face) for piece in layout.pieces for face in (piece.front, piece.back) if face]
    painted = {}
    with pypdfium2.PdfDocument(pdf_bytes([face.drawing for _, face in faces], About("pieces"))) as document:
        for (id_, face), page in zip(faces, document, strict=True):
            scale = 4 if face.drawing.width < 30 else 1
            painted.setdefault(id_, []).append(zlib.crc32(page.render(scale=scale).buffer))
    return painted


def looks(painted, ids):
    return Counter(tuple(painted[id_]) for id_ in ids)


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    folder = tmp_path_factory.mktemp("before")
    layout, _ = lay_out(load(write_pack(folder / "pack")), Settings())
    (folder / "manifest.json").write_bytes(manifest_bytes(describe(layout)))
    assert sum(piece.kind == "map" for piece in layout.pieces) > 1
    return folder / "manifest.json", pixels(layout)


# Three edits are few enough to read without shrinking, which would take minutes.
@settings(max_examples=40, phases=[Phase.generate])
@given(edits=st.lists(EDITS, max_size=3), seed=st.integers(1, 999))
def test_diff_lists_exactly_the_pieces_whose_drawing_changed(before, edits, seed):
    manifest, old = before
    with tempfile.TemporaryDirectory() as folder:
        found = diff(manifest, write_pack(Path(folder, "pack"), edits, seed))
    new = pixels(found.layout)
    # A piece in the bag that looks right serves again, whatever its id is now.
    assert looks(new, found.reprint) == looks(new, new) - looks(old, old)
    assert looks(old, (entry["id"] for entry in found.to_discard)) == looks(old, old) - looks(new, new)
    assert all(new[id_] != old.get(id_) for id_ in (*found.reprint, *(set(found.remove) & new.keys())))
    if not edits:
        assert not found.changes
        assert found.patch() is None
