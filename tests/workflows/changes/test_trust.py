"""Hexes to paste, kits from earlier releases, the file that a patch replaces, and awkward repositories."""

import hashlib
import json
import subprocess
from importlib import resources

from PIL import ImageChops

from generator import build, diff
from generator.graphics.drawing import Drawing
from generator.graphics.writers.pdf import About, pdf_bytes
from tests.measure import picture
from tests.support import OUTPOST, copy_pack, edit, pdf_text, run, write
from tests.workflows.changes.test_old import TANKS, commit, needs_git, refusal, stronger

ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0L9 9L0 9Z"/></svg>'


def test_the_hexes_to_paste_cover_all_that_a_moved_crater_changes(outpost):
    def whole(found):
        board = found.layout.tilings["pass"].board
        return picture(pdf_bytes([board.drawing], About("")), 1, 2), board.hex_size

    edit(outpost / "maps" / "pass.yaml", "0304", "0305")
    found = diff(OUTPOST, outpost)
    [paste] = found.pastes
    assert {"0304", "0305"} <= set(found.as_json()["paste"][0]["hexes"])
    assert "Map sheets" not in found.as_text()
    assert "cut on the dashes" in pdf_text(found.patch().data)
    (old, size), (new, _) = whole(diff(OUTPOST, OUTPOST)), whole(found)
    left, top, right, bottom = ImageChops.difference(old, new).getbbox()
    [panel] = paste.panels
    assert right - left < panel.width * 2 < 3 * size * 2
    assert bottom - top < panel.height * 2 < 5 * size * 2


def test_a_released_kit_is_patched_only_where_the_game_changed(tmp_path):
    stored = OUTPOST.parent / "format-1"
    font = (resources.files("fontpkg_fira_sans_condensed") / "files" / "FiraSansCondensed-Bold.ttf").read_bytes()
    pack = write(copy_pack(stored / "pack", tmp_path / "pack"), {"face.ttf": font})
    old = json.loads((stored / "manifest.json").read_bytes())
    old["values"]["files"]["face.ttf"] = hashlib.sha256(font).hexdigest()[:16]
    write(tmp_path, {"old.json": json.dumps(old)})
    found = diff("old.json", pack)
    assert "The look has changed too" in found.as_text()
    assert found.patch() is None
    edit(pack / "roster.yaml", "strength: 2", "strength: 3")
    found = diff("old.json", pack)
    assert {entry["of"] for entry in found.to_print if entry["kind"] != "card"} == {"pikes"}
    assert (8, "Strength 2") in {(erratum.page, erratum.old.as_read[-10:]) for erratum in found.errata if erratum.old}


def test_a_patch_replaces_only_a_patch_or_an_empty_file(outpost, tmp_path):
    counters = build(outpost, only="counters").folder / "counters.pdf"
    before = counters.read_bytes()
    stronger(outpost)
    write(tmp_path, {"notes.pdf": "mine", "empty.pdf": b"", "é.pdf": pdf_bytes([Drawing(9, 9, ())], About("É: patch"))})
    for file in (counters, "notes.pdf"):
        assert "is not a patch" in refusal(OUTPOST, outpost, "--patch", file)
    assert counters.read_bytes() == before
    for file in ("empty.pdf", "empty.pdf", "é.pdf"):
        assert run("diff", OUTPOST, outpost, "--patch", file).exit_code == 0
        assert "6/2" in pdf_text(tmp_path / file)


@needs_git
def test_an_lfs_pointer_stands_for_its_file(outpost):
    id_ = hashlib.sha256(ART.encode()).hexdigest()
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{id_}\nsize {len(ART)}\n"
    commit(write(outpost, {"art/a.svg": pointer, "booklet/99.md": "![](art/a.svg)"}))
    assert not diff("HEAD", write(outpost, {"art/a.svg": ART})).changes
    edit(outpost / "art" / "a.svg", "L9 9", "L8 9")
    assert "art/a.svg is in Git LFS" in refusal("HEAD", outpost)
    write(outpost, {f".git/lfs/objects/{id_[:2]}/{id_[2:4]}/{id_}": ART})
    assert [change.path for change in diff("HEAD", outpost).changes] == ["files.art/a.svg"]


@needs_git
def test_a_parent_in_a_submodule_is_read_at_its_pinned_commit(tmp_path):
    parent = copy_pack(OUTPOST, tmp_path / "top" / "vendor" / "outpost")
    commit(parent.parent)
    child = write(tmp_path / "top" / "house", {"pack.yaml": "{id: house, title: House, extends: ../vendor/outpost}"})
    commit(child.parent)
    stronger(parent)
    assert diff("HEAD", child).reprint == TANKS
    (parent.parent / ".git").rename(tmp_path / "gone")
    assert "the submodule vendor was at" in refusal("HEAD", child)


@needs_git
def test_a_hooks_environment_is_not_the_packs(outpost, tmp_path, monkeypatch):
    commit(outpost)
    subprocess.run(["git", "init", "other"], check=True, capture_output=True)
    stronger(outpost)
    monkeypatch.setenv("GIT_DIR", str(tmp_path / "other" / ".git"))
    monkeypatch.setenv("GIT_WORK_TREE", str(tmp_path / "other"))
    assert diff("HEAD", outpost).reprint == TANKS
