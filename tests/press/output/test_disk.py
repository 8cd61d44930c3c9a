"""Files are replaced all together or not at all."""

import errno
import os
from pathlib import Path

import pytest

from generator.base.findings import BagkitError
from generator.press.output.disk import replace_files, writing
from generator.press.output.guard import Replaceable, marked
from tests.support import write

OLD = {"a.pdf": b"old a", "svg/b.svg": b"old b", "gone/c.svg": b"stale", "notes.txt": b"theirs"}
NEW = {"a.pdf": b"new a", "svg/b.svg": b"new b", "d.pdf": b"new d"}
# Two for each file that is replaced, and one each for the new file and the stale one.
RENAMES = 6
ANY = Replaceable(lambda _: True)


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def fail_once(monkeypatch, method, call, problem, after=False):
    real, calls = getattr(Path, method), iter(range(1000))

    def failing(*arguments):
        if next(calls) != call:
            return real(*arguments)
        if after:
            real(*arguments)
        raise problem

    monkeypatch.setattr(Path, method, failing)


def test_new_files_come_and_stale_ones_go_with_their_folder(tmp_path):
    write(tmp_path, OLD | {".bagkit-staging-abandoned/new-0": b""})
    os.utime(tmp_path / ".bagkit-staging-abandoned", (0, 0))
    replace_files(tmp_path, NEW, ["gone/c.svg"], over=ANY)
    assert contents(tmp_path) == NEW | {"notes.txt": b"theirs"}
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.pdf", "d.pdf", "notes.txt", "svg"]


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize("call", range(RENAMES))
def test_an_interruption_at_any_rename_puts_everything_back(tmp_path, monkeypatch, call, after):
    write(tmp_path, OLD)
    fail_once(monkeypatch, "replace", call, KeyboardInterrupt, after)
    with pytest.raises(KeyboardInterrupt):
        replace_files(tmp_path, NEW, ["gone/c.svg"], over=ANY)
    assert contents(tmp_path) == OLD


@pytest.mark.parametrize(("method", "reason"), [("write_bytes", "No space left"), ("replace", "In use")])
def test_a_full_disk_or_an_open_file_changes_nothing(tmp_path, monkeypatch, method, reason):
    write(tmp_path, OLD)
    fail_once(monkeypatch, method, 2, OSError(errno.EIO, reason))
    with pytest.raises(BagkitError, match=reason):
        replace_files(tmp_path, NEW, ["gone/c.svg"], over=ANY)
    assert contents(tmp_path) == OLD


@pytest.mark.parametrize("name", ["svg", "notes.txt/a.svg", "../a.pdf"])
def test_a_name_that_cannot_be_written_changes_nothing(tmp_path, name):
    kit = write(tmp_path / "kit", OLD)
    with pytest.raises(BagkitError, match="cannot write"):
        replace_files(kit, NEW | {name: b""}, over=ANY)
    assert contents(tmp_path) == {f"kit/{name}": data for name, data in OLD.items()}


def test_a_link_is_replaced_and_not_written_through(tmp_path):
    write(tmp_path, {"theirs.pdf": b"theirs", "kit/keep": b""})
    try:
        (tmp_path / "kit" / "a.pdf").symlink_to(tmp_path / "theirs.pdf")
    except OSError:
        pytest.skip("this system does not allow symbolic links")
    replace_files(tmp_path / "kit", {"a.pdf": b"new"}, over=ANY)
    assert contents(tmp_path) == {"theirs.pdf": b"theirs", "kit/keep": b"", "kit/a.pdf": b"new"}


def test_files_are_made_in_a_folder_with_the_usual_permissions(tmp_path, monkeypatch):
    """On Windows a file keeps the permissions of the folder in which it was made."""
    usual = write(tmp_path / "usual", {"a.pdf": b""})
    real, modes = Path.replace, set()

    def noting(source, target):
        modes.add((source.parent.stat().st_mode, source.stat().st_mode))
        return real(source, target)

    monkeypatch.setattr(Path, "replace", noting)
    replace_files(tmp_path / "kit", NEW)
    assert modes == {(usual.stat().st_mode, (usual / "a.pdf").stat().st_mode)}


def test_an_interrupted_first_write_leaves_no_folders(tmp_path, monkeypatch):
    fail_once(monkeypatch, "replace", 1, KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        replace_files(tmp_path / "kit", NEW)
    assert list(tmp_path.iterdir()) == []


def test_one_file_that_the_guard_refuses_stops_them_all(tmp_path):
    write(tmp_path, OLD)
    with pytest.raises(BagkitError, match=r"b\.svg is not an old a that bagkit made"):
        replace_files(tmp_path, NEW, over=marked("an old a", "old a"))
    with pytest.raises(BagkitError, match=r"a\.pdf is there already"):
        replace_files(tmp_path, NEW)
    assert contents(tmp_path) == OLD


def test_a_stale_file_that_the_guard_refuses_stays(tmp_path):
    replace_files(write(tmp_path, OLD), {}, ["a.pdf", "notes.txt"], over=marked("an old one", "old"))
    assert contents(tmp_path).keys() == OLD.keys() - {"a.pdf"}


def test_a_long_write_is_whole_or_absent_whatever_else_is_written_beside_it(tmp_path):
    log = write(tmp_path, {"log": b"first"}) / "log"
    with pytest.raises(KeyboardInterrupt), writing(log, over=ANY) as file:
        file.write("second")
        raise KeyboardInterrupt
    assert contents(tmp_path) == {"log": b"first"}
    with writing(log, over=ANY) as file:
        replace_files(tmp_path, {"other": b"other"})
        file.write("third")
    assert contents(tmp_path) == {"log": b"third", "other": b"other"}


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_written_to_and_stays(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        with writing(pipe) as file:
            file.write("events")
        assert (reader.read(), pipe.is_fifo()) == ("events", True)
