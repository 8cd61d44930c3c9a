"""Each command replaces its own earlier output, and nothing else."""

import zipfile

import pytest

from tests.support import TINY, edit, run, write

PLAYTEST = "playtest p --games 1 --jobs 1"
WRITERS = {
    f"{PLAYTEST} --log out/games.jsonl": "games.jsonl",
    f"{PLAYTEST} --report out/index.html": "index.html",
    "export p --to vassal --out out": "p.vmod",
    "export p --to tts --out out": "p-s.json",
    "build p --only counters --out out": "counters.pdf",
    "schema p --out out": "pack.json",
}


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write(tmp_path / "p", TINY)


def on_disk(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(("command", "name"), WRITERS.items())
def test_a_command_replaces_its_own_file_and_no_other(game, tmp_path, command, name):
    file = write(tmp_path / "out", {name: "mine"}) / name
    refused = run(*command.split())
    assert (refused.exit_code, on_disk(file.parent)) == (1, {name: b"mine"})
    assert f"{name} " in refused.stderr and "move it" in " ".join(refused.stderr.split())
    file.unlink()
    assert run(*command.split()).exit_code == 0
    first = file.read_bytes()
    edit(game / "scenarios/s.yaml", "heavy_tank: 4", "heavy_tank: 5")
    edit(game / "pack.yaml", "title: P", "title: Q\nstats: {pluck: {name: Pluck}}")
    assert run(*command.split()).exit_code == 0
    assert file.read_bytes() != first


@pytest.mark.parametrize(("old", "new"), [('"Date": ""', '"Date": "1/2/2027"'), ('"Locked": true', '"Locked": false')])
def test_an_export_that_was_saved_again_or_edited_is_the_users(tmp_path, old, new):
    out = tmp_path / "out"
    for target in ("vassal", "tts"):
        run("export", "p", "--to", target, "--out", out)
    with zipfile.ZipFile(out / "p.vmod", "a") as module:
        module.writestr("images/mine.png", "mine")
    write(out, {"p.json": (out / "p.json").read_text(encoding="utf-8").replace(old, new)})
    before = on_disk(out)
    for target in ("vassal", "tts"):
        assert "has been edited since" in " ".join(run("export", "p", "--to", target, "--out", out).stderr.split())
    assert on_disk(out) == before


def test_a_release_is_never_replaced_by_another_game(game, tmp_path):
    run("share", "p", "--out", "out")
    first = on_disk(tmp_path / "out")
    edit(game / "scenarios/s.yaml", "turns: 8", "turns: 9")
    for command in ("export p --to vassal --out out/p-1.0/vassal", "build p --out out/p-1.0/print/a4-color"):
        assert "is part of a release" in " ".join(run(*command.split()).stderr.split())
    again = run("share", "p", "--out", "out")
    assert first.items() < on_disk(tmp_path / "out").items()
    assert "two games now have the same version (1.0)" in " ".join(again.stderr.split())
    assert len(list((tmp_path / "out").glob("p-1.0*.zip"))) == 2
