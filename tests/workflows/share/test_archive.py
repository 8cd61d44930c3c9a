import zipfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from generator import BagkitError, load
from generator.workflows.share.archive import INVENTORY, install, inventory
from tests.support import OUTPOST, write

PACK = load(OUTPOST)


def put(out, files):
    install(out, "game", files | {INVENTORY: inventory(PACK, files)})


def on_disk(out):
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*") if path.is_file()}


def test_a_second_release_replaces_only_what_the_first_wrote(tmp_path):
    put(tmp_path, {"index.html": b"1", "old/gone.png": b"1", "touched-up.png": b"1"})
    write(tmp_path, {"game/CNAME": "mine", "game/touched-up.png": "mine", "other.zip": "mine"})
    put(tmp_path, {"index.html": b"2"})
    kept = on_disk(tmp_path)
    assert {name for name, data in kept.items() if data == b"mine"} == {
        "game/CNAME",
        "game/touched-up.png",
        "other.zip",
    }
    assert (kept["game/index.html"], (tmp_path / "game" / "old").exists()) == (b"2", False)
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        assert archive.namelist() == ["game/index.html", "game/release.json"]


@pytest.mark.parametrize("earlier", [False, True])
@pytest.mark.parametrize("name", ["game/index.html", "game/release.json", "game.zip"])
def test_someone_elses_file_stops_it(tmp_path, name, earlier):
    if earlier:
        put(tmp_path, {"index.html": b"1"})
    before = on_disk(write(tmp_path, {name: "mine"}))
    with pytest.raises(BagkitError, match="was not made by bagkit"):
        put(tmp_path, {"index.html": b"2"})
    assert on_disk(tmp_path) == before


def test_a_zip_that_someone_added_to_is_theirs(tmp_path):
    put(tmp_path, {"index.html": b"1"})
    with zipfile.ZipFile(tmp_path / "game.zip", "a") as archive:
        archive.writestr("game/photo.jpg", "mine")
    with pytest.raises(BagkitError, match=r"game\.zip"):
        put(tmp_path, {"index.html": b"2"})


def test_an_inventory_cannot_claim_files_outside_its_folder(tmp_path):
    diary = write(tmp_path, {"diary.txt": "mine"}) / "diary.txt"
    claims = {"../diary.txt": b"mine", str(diary): b"mine", "nul\0": b""}
    write(tmp_path, {f"game/{INVENTORY}": inventory(PACK, claims)})
    put(tmp_path, {"index.html": b"1"})
    assert diary.read_text() == "mine"


class Killed(BaseException):
    pass


def put_and_die(out, files, renames, monkeypatch):
    """Once dead it renames nothing, so nothing is put back. Returns whether it lived."""
    real, left = Path.replace, iter(range(renames))

    def replace(source, target):
        if next(left, None) is None:
            raise Killed
        return real(source, target)

    with monkeypatch.context() as patch, suppress(Killed):
        patch.setattr(Path, "replace", replace)
        put(out, files)
        return True
    return False


def test_a_run_killed_at_any_step_never_blocks_the_next_or_loses_a_file(tmp_path, monkeypatch):
    mine = {"game/CNAME": "mine"}
    put(write(tmp_path / "clean", mine), {"index.html": b"4"})
    for renames in count():
        out = write(tmp_path / str(renames), mine)
        put(out, {"index.html": b"1", "a.png": b"1", "first.png": b"1"})
        lived = put_and_die(out, {"index.html": b"2", "a.png": b"2", "second.png": b"2"}, renames, monkeypatch)
        put_and_die(out, {"index.html": b"3", "third.png": b"3"}, renames // 2, monkeypatch)
        put(out, {"index.html": b"4"})
        assert on_disk(out) == on_disk(tmp_path / "clean"), renames
        if lived:
            break
    assert renames > 10


@pytest.mark.parametrize("stop", [KeyboardInterrupt, OSError])
def test_a_run_that_is_cut_short_leaves_nothing_that_looks_like_a_release(tmp_path, monkeypatch, stop):
    def cut_short(*_):
        raise stop

    put(tmp_path / "again", {"index.html": b"1"})
    monkeypatch.setattr("generator.workflows.share.archive.write_zip", cut_short)
    for out in ("first", "again"):
        with pytest.raises((KeyboardInterrupt, BagkitError)):
            put(tmp_path / out, {"index.html": b"2", "print/a4/maps.pdf": b"2"})
    assert list((tmp_path / "first").iterdir()) == []
    assert sorted(path.name for path in (tmp_path / "again/game").iterdir()) == ["index.html", INVENTORY]
    assert (tmp_path / "again/game/index.html").read_bytes() == b"1"
