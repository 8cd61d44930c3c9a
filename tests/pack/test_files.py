"""A pack reads its own files and its ancestors', and no others."""

import pytest

from generator import check, load
from tests.pack.reading import loading, the_one
from tests.support import edit, write

ART = '<svg viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'


def with_art(pack, name):
    edit(pack / "roster.yaml", "kind: armor", f"kind: armor\n    art: '{name}'")
    return pack


def link(path, target):
    try:
        path.symlink_to(target, target.is_dir())
    except OSError:
        pytest.skip("this system does not allow symbolic links")


@pytest.fixture
def outside(tmp_path):
    return write(tmp_path / "outside", {"art.svg": ART, "words.md": "PRIVATE", "data.yaml": "PRIVATE: 1"})


@pytest.mark.parametrize("name", ["art/tank.svg", "./art/Tank.SVG", "art\\tank.svg"])
def test_art_is_found_however_its_path_is_typed(outpost, name):
    write(outpost, {"Art/Tank.svg": ART})
    assert [a.data for a in load(with_art(outpost, name)).assets.values() if a.source.root == outpost] == [ART.encode()]


def test_a_packs_art_stands_in_for_its_ancestors_and_changes_the_fingerprint(outpost):
    before = load(outpost)
    after = load(write(outpost, {"art/gev.svg": ART}))
    assert after.assets["art/gev.svg"].data == ART.encode() != before.assets["art/gev.svg"].data
    assert after.fingerprint != before.fingerprint


@pytest.mark.parametrize("name", ["art/tnak.svg", "art/tank", "tank.svg"])
def test_a_missing_file_gets_the_nearest(outpost, name):
    write(outpost, {"art/tank.svg": ART})
    finding = the_one(check(with_art(outpost, name)), "missing-file", "roster.yaml", f"'{name}")
    assert finding.hint == "did you mean 'art/tank.svg'?"


@pytest.mark.parametrize("name", ["../outside/art.svg", "art/../../outside/art.svg", "..\\outside\\art.svg", None])
def test_a_path_cannot_leave(outpost, outside, name):
    the_one(check(with_art(outpost, name or outside / "art.svg")), "outside-pack", "roster.yaml")


@pytest.mark.parametrize(
    ("name", "target"),
    [("rules.yaml", "data.yaml"), ("booklet/20.md", "words.md"), ("maps/far.yaml", "data.yaml"), ("a.svg", "art.svg")],
)
def test_a_link_cannot_leave(outpost, outside, name, target):
    link(outpost / name, outside / target)
    finding = the_one(check(with_art(outpost, name) if name == "a.svg" else outpost), "outside-pack", name)
    assert "PRIVATE" not in finding.place.source.text


def test_a_linked_folder_cannot_leave(outpost, outside):
    link(outpost / "pictures", outside)
    the_one(check(with_art(outpost, "pictures/art.svg")), "outside-pack", "pictures")


def test_a_link_may_stay_inside_and_the_pack_may_be_behind_one(outpost, tmp_path):
    link(write(outpost, {"real.svg": ART}) / "linked.svg", outpost / "real.svg")
    link(tmp_path / "shortcut", with_art(outpost, "linked.svg"))
    assert loading(tmp_path / "shortcut") == []


@pytest.mark.parametrize(
    ("picture", "code"),
    [
        ("![](../../outside/art.svg)", "outside-pack"),
        ("![](%2E%2E/%2E%2E/outside/art.svg)", "outside-pack"),
        ("![][far]\n\n[far]: {outside}/art", "outside-pack"),
        ("![]({{{{ title }}}})", "missing-file"),
    ],
)
def test_a_picture_in_text_cannot_leave(outpost, outside, picture, code):
    write(outpost, {"booklet/20.md": picture.format(outside=outside.as_posix())})
    assert {finding.code for finding in check(outpost)} == {code}


def test_pictures_in_the_booklet_and_on_cards_are_read(outpost):
    files = {
        "booklet/20.md": "![](../art/a.svg)\n\n![Two](<art/b b.svg>) Words beside it.",
        "cards.yaml": "cards: {aid: {title: Aid, blocks: {text: '![](art/c.svg) Words.'}}}",
    }
    write(outpost, files | dict.fromkeys(["art/a.svg", "art/b b.svg", "art/c.svg"], ART))
    assert {"art/a.svg", "art/b b.svg", "art/c.svg"} <= load(outpost).assets.keys()
    assert check(outpost) == []


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("pack.yaml", "id: outpost", "id: ../outpost"),
        ("pack.yaml", "sides:", "cards: {../a: {title: A, blocks: {text: A}}}\nsides:"),
        ("pack.yaml", "sides:", "maps: {../a: {name: A, rows: 1, columns: 1}}\nsides:"),
        ("roster.yaml", "  tank:", "  ../tank:"),
    ],
)
def test_an_id_cannot_be_a_path(outpost, file, old, new):
    edit(outpost / file, old, new)
    assert "is not an id" in the_one(check(outpost), "bad-value", file, "../").message


def test_the_line_ends_of_svg_art_are_no_part_of_the_fingerprint(outpost):
    fingerprints = {load(write(outpost, {"art/gev.svg": ART.encode() + end})).fingerprint for end in (b"\n", b"\r\n")}
    assert len(fingerprints) == 1
