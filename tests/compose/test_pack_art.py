"""A pack's own pictures and fonts, read back from the kit."""

import base64
import io
import re
from importlib import resources

import pdfplumber
import pypdfium2
import pytest
from PIL import Image, ImageCms

from generator import build, check
from generator.base import limits
from generator.graphics.fonts import stock_font
from tests.support import POINTS_PER_MM, edit, manifest, pdf_text, write

RED, BLUE, GUARD = (200, 30, 30), (30, 30, 200), (0x27, 0x4F, 0x73)


def saved(picture, kind, **options):
    buffer = io.BytesIO()
    picture.save(buffer, kind, **options)
    return buffer.getvalue()


def halves(mode, left, right):
    picture = Image.new(mode, (80, 40), right)
    picture.paste(Image.new(mode, (40, 40), left))
    return picture


def with_palette():
    picture = halves("P", 0, 1)
    picture.putpalette([*RED, *BLUE])
    return saved(picture, "PNG", transparency=1)


def on_its_side():
    exif = Image.Exif()
    exif[0x0112] = 6
    exif[0x013B] = "The Owner"
    return saved(halves("RGB", RED, BLUE).rotate(90, expand=True), "JPEG", exif=exif)


def with_red_and_blue_swapped_by_its_profile():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    return saved(halves("RGB", BLUE, RED), "PNG", icc_profile=swapped)


# Each picture, and what its left and right halves should print as. GUARD is the counter showing through.
PICTURES = {
    "alpha.png": (saved(halves("RGBA", (*RED, 255), (0, 0, 0, 0)), "PNG"), RED, GUARD),
    "gray_alpha.png": (saved(halves("LA", (200, 255), (0, 0)), "PNG"), (200,) * 3, GUARD),
    "deep.png": (saved(halves("I;16", 0x4040, 0xC0C0), "PNG"), (0x40,) * 3, (0xC0,) * 3),
    "deep_clear.png": (saved(halves("I;16", 0x4040, 0xC0C0), "PNG", transparency=0xC0C0), (0x40,) * 3, GUARD),
    "palette.png": (with_palette(), RED, GUARD),
    "one_bit.png": (saved(halves("1", 0, 1), "PNG"), (0,) * 3, (255,) * 3),
    "profile.png": (with_red_and_blue_swapped_by_its_profile(), RED, BLUE),
    "cmyk.jpg": (saved(halves("RGB", RED, BLUE).convert("CMYK"), "JPEG"), RED, BLUE),
    "lossy.webp": (saved(halves("RGB", RED, BLUE), "WEBP", quality=95), RED, BLUE),
    "clear.webp": (saved(halves("RGBA", (*RED, 255), (0, 0, 0, 0)), "WEBP", lossless=True), RED, GUARD),
    "rendered.svg": (b'<svg viewBox="0 0 2 1"><path d="M0 0h1v1H0z" fill="rgb(200 30 30)"/></svg>', RED, GUARD),
    "turned.jpeg": (on_its_side(), RED, BLUE),
}


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    units = "".join(
        f"  {name.split('.')[0]}: {{name: X, like: tank, art: art/{name}, counters: 3}}\n" for name in PICTURES
    )
    files = {
        "pack.yaml": "id: pictures\ntitle: Pictures\nsides: {guard: {name: Guard, color: '#274f73'}}\n"
        "theme: {as_drawn: art/deep_clear.png}",
        "roster.yaml": "units:\n  tank: {name: T, side: guard, kind: armor, move: 1, attack: 1, range: 1, defense: 1}\n"
        + units,
    }
    pack = write(tmp_path_factory.mktemp("pictures"), files | {f"art/{n}": data for n, (data, *_) in PICTURES.items()})
    return {ink: build(pack, pack / ink, ink=ink, backs="none").folder for ink in ("color", "gray")}


def printed_halves(kit, unit):
    x, y, width, height = next(p["box_mm"] for p in manifest(kit)["pieces"] if p["of"] == unit)
    with pdfplumber.open(kit / "counters.pdf") as document:
        (image,) = (
            image
            for image in document.pages[0].images
            if x < image["x0"] / POINTS_PER_MM < x + width and y < image["top"] / POINTS_PER_MM < y + height
        )
    assert image["width"] == pytest.approx(2 * image["height"], rel=0.01)
    with pypdfium2.PdfDocument(kit / "counters.pdf") as document:
        page = document[0].render(2).to_pil().convert("RGB")
    middle = image["top"] + image["bottom"]
    return [page.getpixel((2 * (image["x0"] + share * image["width"]), middle)) for share in (0.25, 0.75)]


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_prints_upright_in_its_own_colors(kits, name):
    for printed, expected in zip(printed_halves(kits["color"], name.split(".")[0]), PICTURES[name][1:], strict=True):
        assert printed == pytest.approx(expected, abs=8)


@pytest.mark.parametrize("name", ["cmyk.jpg", "lossy.webp"])
def test_a_picture_is_gray_in_gray_ink(kits, name):
    halves = printed_halves(kits["gray"], name.split(".")[0])
    assert all(max(color) - min(color) <= 1 and 30 < color[0] < 130 for color in halves)


def test_an_svg_holds_each_picture_once_and_without_its_owner(kits):
    sheet = (kits["color"] / "svg" / "counters-1.svg").read_text(encoding="utf-8")
    pictures = [base64.b64decode(data) for data in re.findall('base64,([^"]+)', sheet)]
    assert len(pictures) == len(PICTURES)
    assert b"The Owner" in PICTURES["turned.jpeg"][0]
    assert not any(b"The Owner" in picture for picture in pictures)


def found_with_art(pack, name, data):
    write(pack, {name: data})
    edit(pack / "roster.yaml", "kind: armor", f"kind: armor\n    art: {name}")
    return [(finding.code, finding.file) for finding in check(pack)]


@pytest.mark.parametrize("data", [b"", PICTURES["cmyk.jpg"][0][:-200], saved(halves("L", 0, 9), "GIF")], ids=len)
def test_a_damaged_picture_is_reported_once(outpost, data):
    assert found_with_art(outpost, "tank.jpg", data) == [("bad-art", "tank.jpg")]


def test_svg_that_cannot_be_drawn_is_reported_once(outpost):
    art = '<svg viewBox="0 0 9 9"><image href="a.png"/></svg>'
    assert found_with_art(outpost, "tank.svg", art) == [("unsupported-art", "tank.svg")]


def test_a_coarse_picture_is_told_the_size_that_it_needs(outpost):
    edit(outpost / "pack.yaml", "sides:", "theme: {cover: cover.png}\nsides:")

    def found(pixels):
        return check(write(outpost, {"cover.png": saved(Image.new("RGB", (pixels, pixels), RED), "PNG")}))

    (finding,) = found(100)
    assert (finding.code, finding.severity, finding.file) == ("coarse-art", "warning", "cover.png")
    needed = int(re.search(r"one of (\d+)", finding.hint)[1])
    assert found(needed) == []
    assert len(found(needed - 10)) == 1


def test_a_pack_can_keep_art_as_drawn(outpost, tmp_path):
    found_with_art(outpost, "tank.svg", '<svg viewBox="0 0 9 9"><circle r="9" fill="#fefdfc"/></svg>')

    def sheet():
        kit = build(outpost, tmp_path / "kit", only="counters", ink="saver").folder
        return (kit / "svg" / "counters-1.svg").read_text(encoding="utf-8")

    assert "#fefdfc" not in sheet()
    edit(outpost / "pack.yaml", "sides:", "theme: {as_drawn: tank.svg}\nsides:")
    assert "#fefdfc" in sheet()


def test_too_many_pixels_are_refused_before_they_are_decoded(outpost):
    header_only = saved(Image.new("1", (10_000, 5_001)), "PNG")[:100]
    assert found_with_art(outpost, "tank.png", header_only) == [("limit", "tank.png")]


def test_too_many_bytes_are_refused(outpost):
    assert found_with_art(outpost, "tank.png", bytes(limits.ASSET_BYTES + 1)) == [("limit", "tank.png")]


def with_font(pack, data):
    write(pack, {"fonts/Own Face.TTF": data})
    return edit(pack / "pack.yaml", "sides:", "theme: {fonts: {text: fonts/own face.ttf}}\nsides:")


FONT = (resources.files("fontpkg_black_ops_one") / "files" / "BlackOpsOne-Regular.ttf").read_bytes()


def test_a_packs_font_is_set_and_embedded(outpost, tmp_path):
    with_font(outpost, FONT)
    kit = build(outpost, tmp_path / "kit", only="booklet,cards").folder
    assert "A Siege Tank fires with Attack 5" in pdf_text(kit / "booklet.pdf")
    with pdfplumber.open(kit / "booklet.pdf") as document:
        (match,) = (match for page in document.pages for match in page.search("fires"))
        assert all("PackFont" in letter["fontname"] for letter in match["chars"])
    assert [file.read_bytes() for file in (kit / "svg" / "fonts").glob("PackFont*")] == [FONT]


@pytest.mark.parametrize("data", [b"not a font", FONT[:5000], b"wOF2" + FONT[4:]], ids=len)
def test_a_damaged_font_is_reported_where_it_is_named(outpost, data):
    line = with_font(outpost, data)
    assert [(f.code, f.file, f.line) for f in check(outpost)] == [("bad-font", "pack.yaml", line)]


@pytest.mark.parametrize(
    ("attributes", "css", "is_reported"),
    [
        ('vector-effect="non-scaling-stroke"', "", True),
        ('pathLength="10" stroke-dasharray="1"', "", True),
        ('pathLength="10"', "", False),
        ('style="clip-path: circle(40%)"', "", True),
        ('style="transform-box: fill-box"', "", True),
        ("", "rect:nth-child(2) {fill: blue}", True),
        ("", "svg {background: #c00}", True),
        ("", "svg {background-color: #FFF; enable-background: new}", False),
        ("", ":root {fill: blue}", True),
        ('id="a:root"', "rect {fill: blue}", False),
    ],
)
def test_what_only_a_browser_draws_gets_a_warning(outpost, attributes, css, is_reported):
    shape = f'<rect width="8" height="8" fill="red" stroke="black" {attributes}/>'
    art = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><style>{css}</style>{shape}</svg>'
    assert found_with_art(outpost, "tank.svg", art) == ([("partial-art", "tank.svg")] if is_reported else [])


def test_a_font_may_be_larger_than_a_picture(outpost):
    write(outpost, {"large.ttf": stock_font("title").data + bytes(limits.ASSET_BYTES)})
    with (outpost / "pack.yaml").open("a") as file:
        file.write("\ntheme: {fonts: {title: large.ttf}}\n")
    assert check(outpost) == []
