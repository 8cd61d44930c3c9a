"""What the reader cannot keep as paths is rendered, and can reach nothing outside its file."""

import base64
import io
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from generator.base import limits
from generator.base.findings import Source
from generator.graphics import drawing
from generator.graphics.art.library import ArtLibrary
from generator.graphics.writers.pdf import About, pdf_bytes

WHITE, BLACK, RED, NAVY = (255, 255, 255), (0, 0, 0), (255, 0, 0), (16, 32, 64)
BOX = 'width="100" height="100"'
DOT = '<circle cx="50" cy="50" r="30" {}/>'
GRADIENT = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'


def svg(body, root='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {root}>{body}</svg>'


def png(color, ground=None):
    """With a ground, the color is a square in its middle."""
    picture = Image.new("RGBA", (40, 40), ground or color)
    picture.paste(color, (10, 10, 30, 30))
    picture.save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


def embedded(kind, data):
    return f'<image {BOX} xlink:href="data:image/{kind};base64,{base64.b64encode(data).decode()}"/>'


def got(file, ink="#000000", ground="#ffffff", as_drawn=False, gray=False, **options):
    name, data = ("a.svg", file.encode()) if isinstance(file, str) else ("a.png", file)
    findings = []
    files = {name: (Source(name, Path(), Path(name)), data)}
    return ArtLibrary(files, findings, [name] if as_drawn else [], gray=gray).get(
        name, ink, ground, **options
    ), findings


def printed(file, ink="#000000", ground="#ffffff", **options):
    art, findings = got(file, ink, ground, **options)
    assert findings == []
    box = drawing.Box(0, 0, 100 * drawing.POINT, 100 * drawing.POINT)
    page = drawing.Drawing(*box[2:], (drawing.Path(drawing.rectangle(box), ground), art.fitted(box)))
    with pypdfium2.PdfDocument(pdf_bytes([page], About("art"), gray=options.get("gray", False))) as document:
        return document[0].render(1).to_pil().convert("RGB")


def near(color):
    return pytest.approx(color, abs=6)


def bitmap_of(art):
    (image,) = (shape for shape in drawing.walk(art.shapes) if isinstance(shape, drawing.Image))
    return image.bitmap


@pytest.mark.parametrize(
    ("body", "middle"),
    [
        (GRADIENT + DOT.format('fill="url(#g)"'), (127, 0, 127)),
        (DOT.format('fill="red" stroke="#000" opacity="0.99"'), RED),
        (f'<clipPath id="c">{DOT.format("")}</clipPath><rect {BOX} fill="red" clip-path="url(#c)"/>', RED),
        (f'<mask id="m">{DOT.format("""fill="#fff" """)}</mask><rect {BOX} fill="red" mask="url(#m)"/>', RED),
        (f"<style>@import url(fonts.css); g > circle {{fill:red}}</style><g>{DOT.format('')}</g>", RED),
        ('<text x="50" y="85" font-size="100" font-family="Nowhere" text-anchor="middle" fill="red">I</text>', RED),
        (embedded("png", png(RED, (0, 0, 0, 0))), RED),
        (embedded("svg+xml", svg(DOT.format('fill="red"')).encode()), RED),
        (f'<switch><rect {BOX} systemLanguage="xx"/>{DOT.format("""fill="red" """)}</switch>', RED),
        (f'<g display="none"><image href="sketch.png"/></g>{GRADIENT}' + DOT.format('fill="url(#g)"'), (127, 0, 127)),
        (DOT.format('fill="rgba(255,0,0,50%)"'), (255, 127, 127)),
        (DOT.format('style="fill:rgb(255 0 0 / 50%)"'), (255, 127, 127)),
        (DOT.format('fill="rgba(100%,0%,0%,0.5)"'), (255, 127, 127)),
        (DOT.format('fill="rgb(254.6,0,0)"'), RED),
        (DOT.format('fill="rgb(300,0,0)"'), RED),
        (DOT.format('fill="hsl(240deg 100% 50%)"'), (0, 0, 255)),
        (DOT.format('fill="hsla(240,100%,50%,50%)"'), (127, 127, 255)),
        (DOT.format('fill="RebeccaPurple"'), (102, 51, 153)),
        (DOT.format('fill="var(--fill-0, rgb(255, 0, 0))"'), RED),
        (DOT.format('style="fill: light-dark(rgb(255, 0, 0), var(--dark, #121212))"'), RED),
        (f"<style>/* url(http://a.example) */ g circle {{fill:red}}</style><g>{DOT.format('')}</g>", RED),
        (f"<style>@namespace svg url(http://www.w3.org/2000/svg); circle {{fill:red}}</style>{DOT.format('')}", RED),
        ('<path d="M5 10h43v80H5z" style="filter: drop-shadow(4px 0 0 rgba(255,0,0,.5))"/>', (255, 127, 127)),
    ],
)
def test_an_svg_prints_as_a_browser_shows_it(body, middle):
    page = printed(svg(body), as_drawn=True)
    assert page.getpixel((50, 50)) == near(middle)
    assert page.getpixel((3, 3)) == WHITE


CORNERS = {"top left": (10, 10), "top right": (90, 10), "bottom left": (10, 90), "bottom right": (90, 90)}


def red_corners(file):
    page = printed(file, as_drawn=True)
    return [name for name, point in CORNERS.items() if page.getpixel(point) == near(RED)]


@pytest.mark.parametrize("fill", ["red", "rgb(255 0 0)"], ids=["paths", "rendered"])
@pytest.mark.parametrize("size", ['viewBox="0 0 100 100"', BOX, 'width="800px" height="800px" viewBox="-9 -9 90 90"'])
@pytest.mark.parametrize(
    ("turn", "corner"),
    [
        ('transform="matrix(-1, 0, 0, 1, 0, 0)"', "top right"),
        ('transform="rotate(180)"', "bottom right"),
        ('style="transform: scaleY(-1);msFilter:;"', "bottom left"),
        ('style="-ms-transform: rotate(90deg); transform: rotate(90deg)"', "top right"),
        ('style="transform: rotate(360deg)"', "top left"),
        ('class="upside-down"', "bottom right"),
    ],
)
def test_a_whole_picture_flips_or_turns_about_its_middle(fill, size, turn, corner):
    body = f'<style>.upside-down {{transform: rotate(180deg)}}</style><path d="M-9 -9h50v50h-50z" fill="{fill}"/>'
    assert red_corners(svg(body, f"{size} {turn}")) == [corner]


@pytest.mark.parametrize("fill", ["red", "rgb(255 0 0)"], ids=["paths", "rendered"])
def test_a_picture_that_names_its_pivot_turns_about_that(fill):
    file = svg(f'<path d="M0 0h30v30H0z" fill="{fill}"/>', f'{BOX} transform="rotate(90 50 50)"')
    assert red_corners(file) == ["top right"]


@pytest.mark.parametrize("fill", ["red", "rgb(255 0 0)"], ids=["paths", "rendered"])
@pytest.mark.parametrize(
    ("transform", "corner"),
    [
        ("translate(70px, 70px)", "bottom right"),
        ("translateX(100px) rotate(90deg)", "top right"),
        ("translateY(100px) scaleY(-1)", "bottom left"),
    ],
)
def test_a_transform_may_be_written_as_css(fill, transform, corner):
    assert red_corners(svg(f'<path d="M0 0h30v30H0z" fill="{fill}" style="transform: {transform}"/>')) == [corner]


def test_it_is_rendered_in_its_own_shape_for_the_size_at_which_it_prints():
    wide = svg(GRADIENT + '<rect width="2.4" height="1.2" fill="url(#g)"/>', 'viewBox="0 0 2.4 1.2"')
    for millimeters in (13, 64, 135):
        width, height = Image.open(io.BytesIO(bitmap_of(got(wide, room=(millimeters,) * 2)[0]).data)).size
        assert 400 < width / millimeters * 25.4 < 800
        assert width == 2 * height


def test_rendered_art_takes_current_color_and_saves_ink():
    body = f'<g opacity=".999"><rect {BOX} fill="currentColor"/>{DOT.format("""style="fill:#FFF" """)}</g>'
    page = printed(svg(body), "#ff0000", "#102040")
    assert (page.getpixel((3, 3)), page.getpixel((50, 50))) == (near(RED), near(NAVY))
    shaded = svg(GRADIENT + DOT.format('fill="url(#g)"'))
    assert min(printed(shaded, outline=True).getpixel((50, 50))) > 150
    assert len(set(printed(shaded, gray=True).getpixel((50, 50)))) == 1


@pytest.mark.parametrize(
    "body",
    [
        '<image {box} href="{file}"/>',
        '<image {box} xlink:href="{file}"/>',
        '<image {box} xml:href="{file}"/>',
        '<image {box} style="href:{file}"/>',
        '<image {box} href="#/../{file}"/>',
        '<g display="none"><image id="i" {box} href="{file}"/></g><use href="#i"/>',
        '<x:image xmlns:x="other" {box} href="{file}"/>',
        '<filter id="f"><feImage href="{file}"/></filter><rect {box} filter="url(#f)"/>',
        '<use href="{file}#a"/>',
        '<rect {box} fill="url({file}#a)"/>',
        "<style>rect {{fill: URL( '{file}' )}}</style><rect {box}/>",
    ],
)
@pytest.mark.parametrize("is_nested", [False, True])
def test_a_picture_cannot_pull_in_another_file(tmp_path, body, is_nested):
    (tmp_path / "private.png").write_bytes(png(RED))
    text = svg(body.format(box=BOX, file=tmp_path / "private.png"))
    art, (finding,) = got(svg(embedded("svg+xml", text.encode())) if is_nested else text)
    assert finding.severity == "error"
    assert art.shapes == ()


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('<image href="tank.png"/>', "a link to 'tank.png'"),
        ('<image href="data:image/png;base64,AAAA"/>', "a picture inside this SVG is damaged"),
        ("<foreignObject/>", "HTML"),
        (DOT.format('fill="var(--main)"'), "var()"),
        (DOT.format('style="--main: blue" fill="var(--main, red)"'), "var()"),
        ('<text y="50">戦</text>', "'戦'"),
        (GRADIENT, "shows no shapes"),
        ("<path", "not valid SVG"),
    ],
)
def test_what_still_cannot_be_used_gets_one_message(body, said):
    (finding,) = got(svg(body))[1]
    assert said in finding.message


def test_rendering_has_limits(monkeypatch):
    shaded = GRADIENT + DOT.format('id="g0" fill="url(#g)"')
    doubling = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(20))
    assert "20,000 shapes" in got(svg(shaded + doubling))[1][0].message
    monkeypatch.setattr(limits, "RENDER_SECONDS", 0.5)
    slow = '<filter id="f"><feMorphology radius="40"/></filter>' + DOT.format('filter="url(#f)"')
    assert [finding.code for finding in got(svg(slow), room=(200, 200))[1]] == ["limit"]


def dots(color):
    """One shape as paths, as an SVG that is rendered, and as pixels."""
    fill = f'fill="rgb{color}"'
    return [svg(DOT.format(fill)), svg(DOT.format(fill.replace(",", ""))), png(color, (0, 0, 0, 0))]


@pytest.mark.parametrize(
    ("color", "ink", "ground", "options", "expected"),
    [
        (WHITE, "#102040", "#ffffff", {}, NAVY),
        (BLACK, "#ffffff", "#102040", {}, WHITE),
        (BLACK, "#ffffff", "#102040", {"as_drawn": True}, BLACK),
        (BLACK, "#102040", "#f0c75e", {}, BLACK),
        (RED, "#ffffff", "#2b5f7e", {}, RED),
        (RED, "#ffffff", "#2b5f7e", {"gray": True}, WHITE),
        (WHITE, "#102040", "#ffffff", {"use": "texture"}, WHITE),
    ],
)
def test_art_of_one_color_takes_the_ink_only_if_it_is_hard_to_see(color, ink, ground, options, expected):
    for file in dots(color):
        assert printed(file, ink, ground, **options).getpixel((50, 50)) == near(expected)


FADED_PAIR = '<g opacity=".999">{0}{0}</g>'


@pytest.mark.parametrize(
    "file",
    [
        svg(f'<rect {BOX} fill="white" fill-opacity="0.01"/>' + DOT.format('fill="#333"')),
        svg(DOT.format('fill="#010101"') + '<path d="M0 0h9v9z"/>'),
        svg(DOT.format('fill="currentColor"'), 'viewBox="0 0 100 100" color="#000"'),
        svg(FADED_PAIR.format(DOT.format('fill="currentColor"')), 'viewBox="0 0 100 100" color="#000"'),
        svg("<style>.a{color:#222}</style>" + FADED_PAIR.format(DOT.format('class="a" fill="currentColor"'))),
        svg('<path color="red" d="M0 0h9v9z" fill="red"/>' + FADED_PAIR.format(DOT.format('fill="currentColor"'))),
    ],
    ids=["unseen square", "two blacks", "own color", "own color, rendered", "color by class", "color elsewhere"],
)
def test_a_dark_icon_shows_on_a_dark_side_however_it_is_written(file):
    assert printed(file, "#ffffff", "#102040").getpixel((50, 50)) == near(WHITE)


@pytest.mark.parametrize("color", [RED, (0, 0, 255), (0, 160, 0), NAVY, (90, 90, 90), WHITE, BLACK])
def test_pixels_turn_the_same_gray_as_paths(color):
    paths, *pixels = (printed(file, ground="#cccccc", as_drawn=True, gray=True) for file in dots(color))
    for page in pixels:
        for point in ((50, 50), (3, 3)):
            assert page.getpixel(point) == near(paths.getpixel(point))


def on_square(square, icon):
    plate = f'<path d="M0 0h100v100H0z" fill="rgb{square}"/>'
    return [svg(plate + DOT.format(f'fill="rgb{icon}"')), png(icon, square)]


@pytest.mark.parametrize(("square", "icon"), [(BLACK, WHITE), (WHITE, BLACK)])
def test_an_icon_loses_its_plain_square(square, icon):
    for file in on_square(square, icon):
        page = printed(file, "#ff0000", "#102040")
        assert (page.getpixel((5, 5)), page.getpixel((50, 50))) == (near(NAVY), near(RED))
        for options in ({"as_drawn": True}, {"use": "picture"}):
            assert printed(file, "#ff0000", "#102040", **options).getpixel((5, 5)) == near(square)


def test_a_flag_keeps_its_field():
    for file in on_square(RED, WHITE):
        assert printed(file, "#ffffff", "#102040").getpixel((5, 5)) == near(RED)
