"""What a game is and what it needs, said before anything is printed."""

from generator import build, load
from tests.support import edit, page_texts, run, write

BASE = "id: base\ntitle: Base\nneeds: [the rules of <Chess>, a pencil]"
CHILD = """
    id: child
    title: Child
    description: Pawns in revolt.
    extends: ../base
    needs: [a pencil, an egg timer]
    sides: {red: {name: Red, color: "#a00"}}
    units: {pawn: {name: Pawn, side: red, kind: armor, move: 1, attack: 1, range: 1, defense: 1}}
    """
NEEDS = "You also need the rules of <Chess>, a pencil and an egg timer."


def family(folder):
    return write(folder, {"base/pack.yaml": BASE, "child/pack.yaml": CHILD}) / "child"


def test_start_here_opens_with_the_game_and_its_own_and_inherited_needs(tmp_path):
    page = page_texts(build(family(tmp_path), tmp_path / "kit").folder / "start-here.pdf")[0]
    assert f"Start here Child is a print-and-play game. Pawns in revolt. {NEEDS} Print on" in page


def test_a_release_says_so_before_its_first_link(tmp_path):
    run("share", family(tmp_path), "--out", tmp_path / "out")
    (page,) = (tmp_path / "out").rglob("index.html")
    top = page.read_text(encoding="utf-8").partition("<a ")[0]
    assert "You also need</b> the rules of &lt;Chess&gt;, a pencil and an egg timer." in top
    assert NEEDS in page.with_name("README.txt").read_text(encoding="utf-8").partition("The whole release")[0]


def test_needs_change_no_fingerprint_and_null_clears_them(tmp_path):
    child = family(tmp_path)
    before = load(child).fingerprint
    edit(child / "pack.yaml", "[a pencil, an egg timer]", "null")
    assert load(child).fingerprint == before
    assert "also need" not in page_texts(build(child, tmp_path / "kit").folder / "start-here.pdf")[0]
