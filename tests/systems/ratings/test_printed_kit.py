from pathlib import Path

import pdfplumber
import pytest

from generator import build, check
from tests.support import POINTS_PER_MM, manifest, page_texts, pdf_text, run, write

CAR = "car: {name: Car, unit_class: gev, armor: 5, speed: 50, weapons: {gun: {dp: 20, meters: 1500}}}"


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return build("ogre-2300", tmp_path_factory.mktemp("ogre-2300")).folder


def faces(kit, of):
    """The part of the page that each front face of this thing covers."""
    for piece in manifest(kit)["pieces"]:
        if piece["of"] == of and piece["face"] == "front":
            x, y, width, height = (mm * POINTS_PER_MM for mm in piece["box_mm"])
            with pdfplumber.open(kit / piece["file"]) as pdf:
                yield pdf.pages[piece["page"] - 1].within_bbox((x, y, x + width, y + height))


def test_the_pack_passes_a_strict_check():
    assert run("check", "ogre-2300", "--strict").exit_code == 0


def test_counters_are_numbered_and_show_the_main_weapon(kit):
    texts = [face.extract_text().replace(" ", "").split("\n") for face in faces(kit, "scythe")]
    assert texts == [[f"Scythe{number}", "5/244/3", "m"] for number in (1, 2, 3, 4)]


@pytest.mark.parametrize(("unit", "mark", "across"), [("quiver", "m", 0), ("grinder", "s", 3)])
def test_m_is_at_lower_left_and_s_at_lower_right(kit, unit, mark, across):
    for face in faces(kit, unit):
        lowest = max(face.chars, key=lambda char: char["bottom"])
        assert lowest["text"] == mark
        assert (lowest["x0"] - face.bbox[0]) // (face.width / 4) == across
        assert (lowest["top"] - face.bbox[1]) / face.height > 0.75


def test_one_card_logs_every_missile_of_every_numbered_vehicle(kit):
    (lines, boxes), *more = [
        (
            face.extract_text(),
            [b for b in face.rects + face.curves if 4 <= b["width"] / POINTS_PER_MM < 5 and b["stroke"]],
        )
        for face in faces(kit, "missile_log")
    ]
    assert not more
    for name in ("Petrel 1", "Petrel 2", "Quiver 1", "Quiver 2", "Scythe 1", "Scythe 2", "Scythe 3", "Scythe 4"):
        assert f"{name} Missile" in lines
    assert len(boxes) == 2 * 2 + 2 * 4 + 4 * 2


@pytest.mark.parametrize(
    "words",
    [
        "Grinder 6 2 4/3 3 × 3/2 – Heavy",
        "Scythe 4 4/3 5/2 – 8/5 × 2 GEV",
        "Horde 2 (1)* 1/1 – – Infantry",
        "3 × 1 + 3 × 0.5 = 4.5, which rounds down to 4",
        "Walker Light Tank Infantry 2 4",
        "Infantry Infantry Infantry 2 –",
        "armor 45 ÷ 20 = 2.25, which rounds up to 3",
        "by 20: up to 0.3 gives 1; up to 2 gives 2; anything higher rounds up.",
        "Missile tamped EP 30, 6000 m",
        "come to 100 points, against 100",
        "Lester W. Smith and Frank Chadwick",
        "2300 AD and its names belong to their owners",
    ],
)
def test_the_booklet_says(kit, words):
    assert words in pdf_text(kit / "booklet.pdf")


def test_the_booklet_takes_sixteen_pages(kit):
    assert len(page_texts(kit / "booklet.pdf")) == 16


def test_a_house_rule_reaches_the_worksheet_the_table_and_the_log(tmp_path):
    house = """
        id: house
        title: House
        extends: ogre-2300
        ratings: {meters_per_hex: 750}
        units: {petrel: {defense: 9, counters: 3}}
    """
    folder = build(write(tmp_path / "house", {"pack.yaml": house}), tmp_path / "kit", only="booklet,cards").folder
    cards = pdf_text(folder / "cards.pdf")
    assert "meters ÷ 750" in cards
    assert "Petrel 9 5/4 4/4 – 6/8 × 2" in cards
    assert "Petrel 3 Missile 6/8" in cards
    assert "rounds up to 3; overridden in the roster" in pdf_text(folder / "booklet.pdf")


@pytest.mark.parametrize(
    ("call", "code"),
    [
        ("conversion('cra')", "unknown-id"),
        ("conversion('gev')", "unknown-id"),
        ("ratings_table('cra')", "unknown-id"),
        ("pooled_fire('car', 0)", "bad-value"),
        ("pooled_fire('car', 'many')", "bad-value"),
        ("pooled_fire('car', 1)", "bad-lookup"),
    ],
)
def test_a_block_refuses_what_it_cannot_print(converted, call, code):
    folder = converted(CAR, {"booklet/10-a.md": f"# A\n\n{{{{ {call} }}}}\n"})
    assert [(f.code, f.line) for f in check(folder) if f.severity == "error"] == [(code, 3)]


def test_the_examples_in_the_manual_work(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "guides/ogre-2300.md").read_text(encoding="utf-8")
    typed, _, shown = manual.split("```console\n$ bagkit ")[1].split("```")[0].partition("\n")
    assert run(*typed.split()).stdout == shown
    folder = write(tmp_path / "mine", {"pack.yaml": manual.split("```yaml\n")[1].split("```")[0]})
    cards = pdf_text(build(folder, tmp_path / "kit", only="cards").folder / "cards.pdf")
    assert "Lancer 3 4/4 4/2 2 × 0/1 5/4 × 3 GEV" in cards
    assert "Lancer 3 Missile 5/4" in cards
