import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from generator import build, load
from tests.support import edit, pdf_text, run, write


def assert_sound(folder):
    result = run("check", "--strict", folder)
    assert result.exit_code == 0, result.output


def test_a_new_game_builds_at_once(tmp_path):
    assert run("new", tmp_path / "deep" / "iron-pass").exit_code == 0
    assert run("build", tmp_path / "deep" / "iron-pass", "--out", tmp_path / "kit").exit_code == 0
    assert "Iron Pass" in pdf_text(tmp_path / "kit" / "booklet.pdf")
    assert "Strider" in pdf_text(tmp_path / "kit" / "cards.pdf")
    assert "0407" in pdf_text(tmp_path / "kit" / "maps.pdf")


@pytest.mark.parametrize("template", ["game", "classic"])
def test_a_new_game_prints_only_curled_apostrophes_and_quotes(tmp_path, template):
    run("new", tmp_path / "game", "--template", template)
    kit = build(tmp_path / "game", tmp_path / "kit").folder
    printed = " ".join(pdf_text(pdf) for pdf in kit.glob("*.pdf"))
    assert "’" in printed
    assert [word for word in printed.split() if "'" in word or '"' in word] == []


@pytest.mark.parametrize(
    ("name", "id_", "title"),
    [
        ("été à la mer", "ete-a-la-mer", "Été À La Mer"),
        ("1.10", "1-10", "1.10"),
        ("null", "null", "Null"),
        ("Танки", "танки", "Танки"),
        ("戦車 🎲", "my-game", "My Game"),
        ("R&D #3 {{ x }} 'a'", "r-d-3-x-a", "R&D #3 {{ X }} 'a'"),
        ("W" * 90 + " " + "W" * 90, "w" * 14 + "-" + "w" * 14, "W" * 14 + " " + "W" * 14),
    ],
    ids=range(7),
)
def test_any_folder_name_gives_a_sound_pack(tmp_path, name, id_, title):
    assert run("new", tmp_path / name).exit_code == 0
    assert_sound(tmp_path / name)
    pack = load(tmp_path / name)
    assert (pack.id, pack.title) == (id_, title)


@pytest.mark.parametrize(("template", "count"), [("game", 6), ("classic", 6)])
def test_each_yaml_file_points_at_a_schema_that_accepts_it(tmp_path, template, count):
    run("new", tmp_path, "--template", template)
    files = list(tmp_path.rglob("*.yaml"))
    assert len(files) == count
    for file in files:
        text = file.read_text(encoding="utf-8")
        address = re.match(r"# yaml-language-server: \$schema=(\S+)\n", text)[1]
        validator = Draft7Validator(json.loads((file.parent / address).read_bytes()))
        validator.validate(yaml.safe_load(text))
        assert not validator.is_valid(yaml.safe_load(text + "\nsurprise: 1"))


def test_a_variant_is_a_few_lines_and_its_example_works(tmp_path):
    folder = tmp_path / "orks-and-ogre"
    assert run("new", folder, "--extends", "orks-and-ogre").exit_code == 0
    assert_sound(folder)
    assert len((folder / "pack.yaml").read_text(encoding="utf-8").splitlines()) < 15
    edit(folder / "pack.yaml", "# units:\n#", "units:\n")
    variant, parent = load(folder), load("orks-and-ogre")
    assert variant.id != parent.id
    assert variant.game.units["battlewagon"].attack == parent.game.units["battlewagon"].attack + 1


def test_a_variant_of_a_folder_can_move_with_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("new", "games/mon été")
    assert run("new", "games/variants/night", "--extends", "games/mon été").exit_code == 0
    (tmp_path / "games").rename(tmp_path / "moved")
    assert_sound(tmp_path / "moved" / "variants" / "night")


@pytest.mark.parametrize("there", ["game/pack.yaml", "game/notes.txt", "game/.schema/pack.json", "game"])
def test_never_overwrites(tmp_path, there):
    write(tmp_path, {there: "mine"})
    result = run("new", tmp_path / "game")
    assert (result.exit_code, "already exists" in result.stderr) == (1, True)
    assert [(file, file.read_text()) for file in tmp_path.rglob("*") if file.is_file()] == [(tmp_path / there, "mine")]


def test_an_unknown_parent_leaves_nothing_behind(tmp_path):
    result = run("new", tmp_path / "game", "--extends", "orks-and-oger")
    assert (result.exit_code, "did you mean 'orks-and-ogre'" in result.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []
