"""Text in any font, read back from the PDF and the SVG."""

import io
import random
import shutil
import subprocess
import sys
import unicodedata
import zlib
from xml.etree import ElementTree

import pypdf
import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageOps, ImageStat
from uharfbuzz import StyleTag

from generator.base import limits
from generator.base.findings import Located
from generator.graphics.art.library import ArtLibrary
from generator.graphics.document import rich
from generator.graphics.drawing import POINT, Drawing
from generator.graphics.fonts import STOCK_FONTS, stock_font, symbol_font
from generator.graphics.typeset.faults import Faults
from generator.graphics.typeset.font_set import FontSet
from generator.graphics.typeset.typesetter import Typesetter
from generator.graphics.typeset.words import wrap
from generator.graphics.writers.pdf import About, pdf_bytes
from generator.graphics.writers.svg import SvgWriter
from tests.graphics.font_files import (
    DEVANAGARI,
    STATIC,
    VARIABLE,
    VARIABLE_ITALIC,
    boxes,
    collection,
    installed,
    packed,
)
from tests.graphics.plain import HOME, palette
from tools import symbol_font as symbol_tool

PER_MM = 10
SIZE = 5 / POINT
JAPANESE = "戦車は移動した後に、「攻撃」できません。"
MANY = "".join(map(chr, range(0x4E00, 0x4E00 + 600)))


def setter(findings=None, **files):
    faults = Faults([] if findings is None else findings, HOME)
    named = {role: (Located(f"{role}.ttf", HOME), data) for role, data in files.items()}
    return Typesetter(FontSet(named, faults), palette(), faults, ArtLibrary({}, []))


def page(words, role="text", size=SIZE, **files):
    lines = setter(**files).set_lines(rich(words), role, 116, size, leading=1.5)
    return Drawing(120, 20, tuple(lines.draw(2, 3, color="#000000")))


def pdf(drawing):
    return pdf_bytes([drawing], About("Type"))


def ink(drawing):
    printed = pypdfium2.PdfDocument(pdf(drawing))[0].render(scale=PER_MM * POINT).to_pil()
    return ImageOps.invert(printed.convert("L")).crop((0, 0, 120 * PER_MM, 20 * PER_MM))


def darkness(drawing):
    return ImageStat.Stat(ink(drawing)).sum[0]


def lines(words, ems, **files):
    return ["".join(part.text for part in line) for line in wrap(setter(**files).words(words), SIZE, 5 * ems)]


@pytest.mark.parametrize("flavor", [None, "woff", "woff2"])
def test_postscript_outlines_print_at_their_size(flavor):
    left, top, right, bottom = ink(page("ab", text=boxes("ab", flavor))).getbbox()
    assert (left / PER_MM, (right - left) / PER_MM, (bottom - top) / PER_MM) == pytest.approx((2.5, 9, 2.5), abs=0.21)


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_prints_as_the_font_inside_it(flavor):
    assert darkness(page("Tank", text=packed(STATIC, flavor))) == pytest.approx(darkness(page("Tank", "title")), 0.01)


def test_a_variable_font_gives_each_role_its_weight():
    fonts = setter(text=VARIABLE, italic=VARIABLE_ITALIC, title=VARIABLE).fonts
    shapers = {role: fonts.font(role).shaper for role in ("text", "bold", "italic", "bold_italic", "title")}
    assert [shaper.get_style_value(StyleTag.WEIGHT) for shaper in shapers.values()] == [400, 700, 400, 700, 700]
    assert [role for role, shaper in shapers.items() if shaper.get_style_value(StyleTag.ITALIC)] == [
        "italic",
        "bold_italic",
    ]
    assert {fonts.font(role).family for role in shapers} == {"Montserrat"}
    assert darkness(page("Hill", text=VARIABLE)) == pytest.approx(darkness(page("Hill")), rel=0.3)
    assert darkness(page("Hill", "bold", text=VARIABLE)) > 1.6 * darkness(page("Hill", text=VARIABLE))


@pytest.mark.parametrize(
    "files", [{}, {"text": VARIABLE}, {"bold": installed("fira_sans", "FiraSans-Black.ttf")}], ids=list
)
def test_bold_italic_is_both(files):
    stem = ink(page("I", "bold_italic", **files))
    _, top, _, bottom = stem.getbbox()
    head, foot = (stem.crop((0, y, stem.width, y + 1)).getbbox()[0] for y in (top + 2, bottom - 3))
    assert head - foot >= 3
    assert darkness(page("I", "bold_italic", **files)) > 1.3 * darkness(page("I", "italic"))


def test_a_collection_gives_each_role_its_own_face():
    faces = [installed("fira_sans", f"FiraSans-{style}.ttf") for style in ("Thin", "BoldItalic", "Bold", "Italic")]
    data = collection(*faces, STATIC, installed("fira_sans", "FiraSans-Regular.ttf"))
    fonts = setter(findings := [], text=data).fonts
    for role in ("text", "bold", "italic", "bold_italic"):
        assert fonts.font(role) is not stock_font(role)
        assert darkness(page("Tank", role, text=data)) == pytest.approx(darkness(page("Tank", role)), rel=0.01)
    assert findings == []


def test_a_collection_of_unrelated_fonts_is_its_first():
    data = collection(STATIC, installed("fira_sans", "FiraSans-Bold.ttf"))
    fonts = setter(text=data).fonts
    assert (fonts.font("text").family, fonts.font("bold")) == ("Black Ops One", stock_font("bold"))


@pytest.mark.parametrize("role", ["bold", "bold_italic", "label", "title"])
def test_a_script_that_a_heavy_role_lacks_is_still_bold(role):
    fonts = setter(text=DEVANAGARI, bold_italic=VARIABLE_ITALIC).fonts
    ((_, font),) = fonts.spell("किताब", role, None)
    assert font.shaper.get_style_value(StyleTag.WEIGHT) == 700


def test_bold_that_would_print_as_plain_gets_a_warning():
    def warnings(written, **data):
        files = {role: (Located(role, HOME), font) for role, font in data.items()}
        FontSet(files, faults := Faults([], HOME, written=[Located(written, HOME)]))
        return [finding.code for finding in faults.findings if finding.severity == "warning"]

    assert warnings("Tank", text=STATIC, bold=STATIC) == warnings("戦車", text=boxes("戦車")) == ["no-bold"]
    assert warnings("Tank", text=VARIABLE, bold=VARIABLE) == warnings("Tank", text=boxes("戦車")) == []
    assert warnings("किताब", text=DEVANAGARI) == []


def test_a_mix_of_families_gets_a_note():
    setter(findings := [], text=VARIABLE)
    assert [(f.code, f.severity, f.message) for f in findings] == [
        ("mixed-fonts", "note", "typefaces are mixed: Montserrat for text and Fira Sans for italic")
    ]
    setter(findings := [], text=VARIABLE, italic=VARIABLE_ITALIC, title=STATIC)
    assert findings == []


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"<!doctype html>", "not a TTF, OTF, WOFF or WOFF2"),
        (b"PK\3\4", "ZIP archive"),
        (STATIC[:5000], "damaged"),
        (boxes("a", "woff")[:200], "damaged"),
        (boxes("a", "woff2")[:200], "damaged"),
        (boxes("a", permissions=2), "does not allow"),
    ],
    ids=range(6),
)
def test_a_font_that_cannot_be_used_gets_one_plain_message(data, reason):
    fonts = setter(findings := [], text=data).fonts
    assert [fonts.font(role) for role in STOCK_FONTS] == [stock_font(role) for role in STOCK_FONTS]
    assert [(f.code, reason in f.message) for f in findings] == [("bad-font", True)]


@pytest.mark.parametrize("flavor", [None, "woff2"])
def test_a_font_with_stray_bytes_prints_or_is_reported(flavor):
    dice = random.Random(1)
    for _ in range(60):
        data = bytearray(boxes("Tank", flavor))
        data[dice.randrange(200)] = 255
        assert (
            pypdf.PdfReader(io.BytesIO(pdf(page("Tank", text=bytes(data))))).pages[0].extract_text().strip() == "Tank"
        )


def test_a_web_font_is_measured_as_it_unpacks_whatever_its_header_says(monkeypatch):
    monkeypatch.setattr(limits, "FONT_BYTES", 2000)
    table = zlib.compress(bytes(5000))
    entry = b"glyf" + b"".join(number.to_bytes(4) for number in (64, len(table), 1000, 0))
    for data in (b"wOFF" + bytes(8) + b"\0\1" + bytes(30) + entry + table, boxes(MANY, "woff2")):
        setter(findings := [], text=data).fonts.font("text")
        assert ["unpacks to more than" in finding.message for finding in findings] == [True]


def test_text_is_kerned_as_it_is_measured():
    font = stock_font("text")
    apart = font.width("A", SIZE) * 4 + font.width("V", SIZE) * 3
    assert font.width("AVAVAVA", SIZE) < apart - 0.4
    left, _, right, _ = ink(page("AVAVAVA")).getbbox()
    assert (right - left) / PER_MM == pytest.approx(font.width("AVAVAVA", SIZE), abs=0.25)


@pytest.mark.parametrize("role", STOCK_FONTS)
def test_kerning_never_widens_a_word(role):
    font, letters = stock_font(role), "fjïTVY17()/?’"
    for word in (a + b + c for a in letters for b in letters for c in letters):
        assert font.width(word, 1) <= sum(font.width(letter, 1) for letter in word) + 1e-9


@pytest.mark.parametrize("word", ["कि", "HQ-कि"])
def test_a_devanagari_vowel_sign_goes_before_its_consonant(word):
    font = setter(text=DEVANAGARI).fonts.font("text")
    *_, syllable = font.clusters(word)
    assert [glyph == font.shaper.get_nominal_glyph(ord("क")) for glyph, _, _ in syllable.glyphs] == [False, True]


SAMPLES = [
    pytest.param("The first office flies. AVATAR, To Y. L’eau", {}, id="stock"),
    pytest.param("AVATAR office To. P. Y, x́q̈", {"text": VARIABLE}, id="variable"),
    pytest.param("हिन्दी किताब क्षत्रिय कर्मी", {"text": DEVANAGARI}, id="devanagari"),
    pytest.param(JAPANESE + "𠮷", {"text": boxes(JAPANESE + "𠮷")}, id="japanese"),
    pytest.param("Gain 2★ on ⚅, lose ♥ ● ▲ ✓ <b>&", {}, id="symbols"),
]


@pytest.mark.parametrize(("text", "files"), SAMPLES)
def test_text_copies_out_as_typed(text, files):
    drawing = page(text, **files)
    assert pypdf.PdfReader(io.BytesIO(pdf(drawing))).pages[0].extract_text().strip() == text
    svg = ElementTree.fromstring(SvgWriter().write(drawing, "Type"))
    assert "".join(element.text for element in svg.iterfind(".//{*}text")) == text


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
@pytest.mark.parametrize(("text", "files"), SAMPLES)
def test_poppler_reads_it_as_typed(text, files):
    read = subprocess.run(["pdftotext", "-", "-"], input=pdf(page(text, **files)), capture_output=True, check=True)
    assert read.stdout.decode().strip() == text


def test_more_characters_than_one_embedded_font_holds():
    copied = pypdf.PdfReader(io.BytesIO(pdf(page(MANY, size=3, text=boxes(MANY))))).pages[0].extract_text()
    assert "".join(copied.split()) == MANY


@pytest.mark.parametrize(("text", "files"), SAMPLES)
def test_the_svg_needs_no_font_to_look_like_the_pdf(text, files):
    drawing = page(text, **files)
    svg = SvgWriter().write(drawing, "Type")
    png = resvg_py.svg_to_bytes(svg_string=svg, dpi=25.4 * PER_MM, skip_system_fonts=True, background="#fff")
    shown = ImageOps.invert(Image.open(io.BytesIO(bytes(png))).convert("L"))
    apart = ImageChops.difference(shown.reduce(4), ink(drawing).reduce(4))
    assert ImageStat.Stat(apart).sum[0] * 16 < 0.3 * darkness(drawing)


def test_japanese_breaks_between_characters_and_keeps_its_punctuation():
    font = boxes(JAPANESE + "A ")
    assert lines(rich("A ", JAPANESE), 6, text=font)[0] == "A 戦車は移"
    for ems in range(3, 20):
        for text in (rich(JAPANESE * 25), rich(*JAPANESE * 25)):
            broken = lines(text, ems, text=font)
            assert "".join(broken) == JAPANESE * 25
            assert not [line for line in broken if line[0] in "、。」" or line[-1] == "「"]
            assert all(ems - 2 <= len(line) <= ems for line in broken[:-1])


def test_a_line_may_break_at_a_zero_width_space():
    assert lines(rich("aa\u200baaa"), 4, text=boxes("a")) == ["aa", "aaa"]


def test_a_word_too_long_for_its_line_is_never_broken_inside_a_syllable():
    broken = lines(rich("किताब" * 6), 2, text=DEVANAGARI)
    assert len(broken) > 5
    assert {unicodedata.category(line[0]) for line in broken} == {"Lo"}


@pytest.mark.parametrize(("text", "script"), [("क्ष", "Devanagari"), ("กา" * 25, "Thai"), ("ᠮᠣ", "Mongolian")])
def test_a_script_that_cannot_be_set_properly_is_reported(text, script):
    setter(findings := [], text=boxes(text)).words(rich(text))
    assert [(f.code, f.message.split()[0]) for f in findings if f.severity == "warning"] == [("script", script)]


@pytest.mark.parametrize("role", STOCK_FONTS)
def test_game_symbols_print_with_the_stock_fonts(role):
    setter(findings := []).words(rich("★☆♥♦♣♠●○■□▲▼✓✗⚀⚁⚂⚃⚄⚅"), role)
    assert findings == []


@pytest.mark.parametrize("selector", "\ufe00\ufe0e\ufe0f\U000e0100")
@pytest.mark.parametrize(("letter", "files"), [("♥", {}), ("葛", {"text": boxes("葛")})], ids=["symbol", "kanji"])
def test_a_variation_selector_prints_nothing_of_its_own(selector, letter, files):
    setter(findings := [], **files).words(rich(letter + selector))
    assert [f for f in findings if f.severity != "note"] == []
    assert ink(page(letter + selector + letter, **files)) == ink(page(letter * 2, **files))


def test_each_die_face_has_one_more_pip():
    one, two, *rest = (darkness(page(face, size=30)) for face in "⚀⚁⚂⚃⚄⚅")
    assert [(face - one) / (two - one) for face in rest] == pytest.approx([2, 3, 4, 5], rel=0.08)


def test_the_symbol_font_is_what_its_tool_draws():
    assert symbol_font().data == symbol_tool.font_file()


def test_stock_fonts_need_neither_fonttools_nor_the_line_breaker(outpost, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "generator", "build", outpost, "--out", tmp_path / "kit"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert [name for name in ("uharfbuzz", "fontTools", "uniseg") if name in imported] == ["uharfbuzz"]
