"""SVG art is kept as paths that look as resvg draws them, or is refused by the reader."""

import io
from pathlib import Path

import pypdfium2
import pytest
import resvg_py
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageFilter

from generator.base import limits
from generator.base.bundled import stock_art
from generator.base.findings import PackError, Source
from generator.graphics.art.library import _painted
from generator.graphics.art.vector import read_svg
from generator.graphics.drawing import POINT
from generator.graphics.writers.pdf import About, pdf_bytes
from generator.graphics.writers.svg import SvgWriter

PIXELS = 300


def svg(body, root='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {root}>\n{body}</svg>'


def read(text):
    return read_svg(Source("art.svg", Path(), Path("art.svg"), text), text.encode())


def refusal(text):
    with pytest.raises(PackError) as caught:
        read(text)
    (finding,) = caught.value.findings
    return finding


def by_resvg(text):
    png = resvg_py.svg_to_bytes(svg_string=text, width=PIXELS, background="#fff", skip_system_fonts=True, dpi=96)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def by_pdfium(drawing):
    with pypdfium2.PdfDocument(pdf_bytes([drawing], About("art"))) as document:
        return document[0].render(PIXELS / (drawing.width / POINT) - 1e-6).to_pil().convert("RGB")


def differing_pixels(one, other):
    """Those in a patch of 3 x 3, since two rasterizers never agree on the pixels along an edge."""
    assert abs(one.height - other.height) <= 1
    strong = ImageChops.difference(one, other).point(lambda level: 255 * (level > 12)).convert("L")
    return sum(strong.filter(ImageFilter.MinFilter(3)).histogram()[1:])


INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape (http://www.inkscape.org/) -->
<svg width="40mm" height="30mm" viewBox="0 0 40 30" version="1.1" id="svg5" sodipodi:docname="tank.svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns="http://www.w3.org/2000/svg"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" xmlns:dc="http://purl.org/dc/elements/1.1/"
   xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:xlink="http://www.w3.org/1999/xlink">
  <sodipodi:namedview id="namedview7" pagecolor="#ffffff" inkscape:document-units="mm">
    <inkscape:grid type="xygrid" id="grid1"/></sodipodi:namedview>
  <defs id="defs2">
    <linearGradient id="left-over"><stop offset="0" style="stop-color:#000"/></linearGradient>
    <filter id="blur"><feGaussianBlur stdDeviation="1"/></filter>
    <marker id="arrow"><path d="M0 0h5v5z"/></marker>
    <inkscape:path-effect effect="spiro" id="effect1"/>
  </defs>
  <metadata><rdf:RDF><dc:title>Tank</dc:title></rdf:RDF></metadata>
  <g inkscape:groupmode="layer" inkscape:label="Sketch" style="display:none">
    <image xlink:href="../sketch.png" width="40" height="30"/><text>trace me</text></g>
  <g inkscape:groupmode="layer" id="layer1" transform="translate(-50.2,-80)" style="display:inline">
    <rect style="opacity:1;fill:#3a6b35;fill-opacity:1;stroke:#000000;stroke-width:2.264583;stroke-dasharray:none;
      stroke-dashoffset:0;paint-order:stroke fill markers;marker:none;mix-blend-mode:normal;vector-effect:none"
      width="25" height="12" x="55" y="92" ry="3"/>
    <path style="fill:#c80 icc-color(CMYK, 0, .3, 1, .2);stroke:none" d="m 60,92 c 0,-9 14,-9 14,0 z"/>
    <ellipse style="opacity:0.5;fill:#00f;stroke:none" cx="80" cy="100" rx="8" ry="5"/>
    <text xml:space="preserve" x="1" y="1"><tspan sodipodi:role="line"></tspan></text>
  </g>
</svg>"""

ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
]>
<svg version="1.1" id="Layer_1" xmlns:i="&ns_ai;" xmlns="http://www.w3.org/2000/svg" x="0px" y="0px"
  xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="-205 197 200 150" xml:space="preserve"
  style="enable-background:new -205 197 200 150;">
<style type="text/css"><![CDATA[
  .st0{fill:#E6332A;} /* hull */
  .st1,.st2{fill:none;stroke:#1D1D1B;stroke-miterlimit:10}
  .st1{stroke-width:12}
  .st3{clip-path:url(#SVGID_2_);}
  .st4{fill:url(#never_used);}
]]></style>
<symbol id="Star" viewBox="-10 -10 20 20"><polygon class="st0" points="0,-10 6,8 -9,-3 9,-3 -6,8 "/></symbol>
<switch>
  <foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef xlink:href="#pgf"/></foreignObject>
  <g i:extraneous="self">
    <defs><rect id="SVGID_1_" x="-190" y="210" width="60" height="60"/></defs>
    <clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_" style="overflow:visible;"/></clipPath>
    <g class="st3"><circle class="st0" cx="-140" cy="260" r="45"/></g>
    <polyline class="st1" points="-190,300 -80,315 -190,335"/>
    <use xlink:href="#Star" width="20" height="20" x="-10" y="-10" transform="matrix(3 0 0 -3 -50 240)"/>
  </g>
</switch>
<i:pgf id="pgf">eJzs</i:pgf>
</svg>"""

FIGMA = svg(
    """<g clip-path="url(#clip0_1_2)"><rect width="64" height="48" fill="white"/>
    <path fill-rule="evenodd" clip-rule="evenodd" d="M-5 5H50V40H-5V5ZM10 15H30V30H10V15Z" fill="#0D99FF"
      style="fill:#0D99FF;fill:color(display-p3 0.05 0.6 1);fill-opacity:1;"/>
    <rect opacity="0.4" x="40" y="2" width="30" height="20" rx="4" transform="rotate(20 40 2)" fill="black"/>
    <line x1="0" y1="44" x2="64" y2="44" stroke="black" stroke-width="3" stroke-dasharray="8 4"/></g>
    <defs><clipPath id="clip0_1_2"><rect width="64" height="48" fill="white"/></clipPath></defs>""",
    'width="64" height="48" viewBox="0 0 64 48" fill="none"',
)

DRAWN = {
    "inkscape": INKSCAPE,
    "illustrator": ILLUSTRATOR,
    "figma": FIGMA,
    "no viewBox": svg('<circle cx="1in" cy="36pt" r="9mm"/>', 'width="2in" height="1in"'),
    "other aspect": svg('<circle cx="5" cy="5" r="5"/>', 'width="200" height="100" viewBox="0 0 10 10"'),
    "percentages": svg('<rect width="100%" height="50%" fill="tan"/>', 'width="100%" height="100%" viewBox="0 0 8 6"'),
    "opacities multiply": svg('<g opacity=".5"><path opacity="50%" d="M0 0h40v90z"/><path d="M50 0h40v90z"/></g>'),
    "see-through stroke": svg('<path d="M20 20h60v60z" fill="red" stroke="#00f8" stroke-width="16"/>'),
    "see-through fill": svg('<path d="M20 20h60v60z" fill="rgba(0,99,0,0.5)" stroke="#000" stroke-width="9"/>'),
    "stretched stroke": svg('<path transform="scale(4 1)" d="M5 9h15v80z" fill="red" stroke="#000" stroke-width="5"/>'),
    "arcs": svg('<path d="M9 50a20 35 30 1 1 40 0A5 5 0 009 50M60 60a0 0 0 0 1 30 30h-30z"/>'),
    "smooth curves": svg('<path d="M5 50Q25-9 50 50T95 50S60 99 30 80z"/>'),
    "css weights": svg(
        '<rect id="a" class="x" width="50" height="50"/><rect class="y x" y="50" width="50" height="50" fill="red"/>'
        "<style>#a{fill:green} .x{fill:blue} .y{fill:orange} rect{fill:black}</style>"
    ),
    "hidden": svg(
        '<g visibility="hidden"><path d="M0 0h50v50z"/><path visibility="visible" d="M0 50h50v50z"/></g>'
        '<path d="M50 0h50v50z" opacity="0"/>'
    ),
    "nested": svg('<svg x="20" y="9" width="50" height="70" viewBox="0 0 9 9"><circle cx="4" cy="4" r="6"/></svg>'),
    "use": svg('<defs><path id="p" d="M0 0h30v30z"/></defs><use href="#p" x="9" fill="red" transform="scale(2)"/>'),
    "color": svg('<g color="teal" fill="currentColor"><circle cx="50" cy="50" r="40" fill="inherit"/></g>'),
    **{name: stock_art()[name].read_text(encoding="utf-8") for name in ("armor", "crater")},
}


@pytest.mark.parametrize("name", DRAWN)
def test_art_looks_as_resvg_draws_it_in_pdf_and_svg(name):
    drawing = _painted(read(DRAWN[name]), "#000000", "#ffffff", outline=False)
    # Browsers pass over these two, which resvg does not know.
    plain = DRAWN[name].replace("fill:color(display-p3 0.05 0.6 1);", "").replace(" icc-color(CMYK, 0, .3, 1, .2)", "")
    expected = by_resvg(plain)
    assert differing_pixels(expected, Image.new("RGB", expected.size, "white")) > 1000
    assert differing_pixels(by_pdfium(drawing), expected) <= 2
    assert differing_pixels(by_resvg(SvgWriter().write(drawing, "art")), expected) == 0


SQUARE = 'd="M0 0h50v50z"'


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("<text>Boss</text>", "<text>"),
        ('<image href="tank.png" width="9" height="9"/>', "<image>"),
        ("<script>1</script>", "<script>"),
        ("<foreignObject/>", "<foreignObject>"),
        (f'<path {SQUARE} fill="url(#g)"/><linearGradient id="g"/>', "gradient"),
        (f'<path class="a" {SQUARE}/><style>.a{{stroke:url(#g)}}</style>', "gradient"),
        (f'<g filter="url(#f)"><path {SQUARE}/></g>', "'filter'"),
        (f'<path {SQUARE} style="mask:url(#m)"/>', "'mask'"),
        (f'<path {SQUARE} style="mix-blend-mode:multiply"/>', "'mix-blend-mode'"),
        (f'<path {SQUARE} style="marker-end:url(#m)"/>', "markers"),
        (f'<path {SQUARE} clip-path="url(#c)"/><clipPath id="c"><circle r="9"/></clipPath>', "'clip-path'"),
        (f'<path {SQUARE} clip-path="circle(9px)"/>', "'clip-path'"),
        (f'<g opacity=".5"><path {SQUARE}/><path {SQUARE}/></g>', "'opacity'"),
        (f'<path {SQUARE} stroke="red" opacity=".5"/>', "'opacity'"),
        (f'<path {SQUARE} stroke="red" stroke-dasharray="2" stroke-dashoffset="1"/>', "'stroke-dashoffset'"),
        (f'<path {SQUARE} stroke="red" vector-effect="non-scaling-stroke"/>', "'vector-effect'"),
        ("<style>g > path {fill:red}</style>", "g > path"),
        ('<style>@import "other.css";</style>', "@import"),
        ('<use href="other.svg#a"/>', "another file"),
    ],
)
def test_what_cannot_be_drawn_is_refused_by_name_at_its_place(body, named):
    finding = refusal(svg("  " + body))
    assert (finding.code, finding.line, finding.column) == ("unsupported-art", 2, 3)
    assert named in finding.message


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("<path", "not valid SVG"),
        ('<path d="M0 0L9"/>', "malformed"),
        ('<path d="M0 0h9v9 oops h-9"/>', "malformed"),
        ('<path d="M0 0h1e999v9z"/>', "far outside"),
        (f'<path {SQUARE} fill="reddish"/>', "'reddish' is not a color"),
        (f'<path {SQUARE} transform="spin(9)"/>', "not a transform"),
        ('<circle r="2em"/>', "'2em' is not a length"),
        ('<use href="#gone"/>', "'gone'"),
    ],
)
def test_damaged_art_is_an_error_on_its_line(body, named):
    finding = refusal(svg(body))
    assert (finding.code, finding.line) == ("bad-art", 2)
    assert named in finding.message


def test_art_needs_a_size_and_a_shape():
    assert "no size" in refusal(svg(f"<path {SQUARE}/>", "")).message
    assert "no shapes" in refusal(svg("<g/>")).message


def test_an_entity_cannot_bring_in_a_file(tmp_path):
    outside = tmp_path / "shape.txt"
    outside.write_text(f"<path {SQUARE}/>")
    assert "entities" in refusal(f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{outside.as_uri()}">]>' + svg("&a;")).message
    assert "entities" in refusal('<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>' + svg("&b;")).message


def test_use_cannot_multiply_a_file_without_end(monkeypatch):
    monkeypatch.setattr(limits, "ART_SHAPES", 500)
    monkeypatch.setattr(limits, "ART_OUTLINES", 5000)
    doubling = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(20))
    assert "500 shapes" in refusal(svg('<g id="g0"/>' + doubling)).message
    assert "5,000 characters" in refusal(svg(f'<path id="g0" d="M0 0{"h1v1" * 200}"/>' + doubling)).message
    assert "50 levels" in refusal(svg('<g id="a"><use href="#a"/></g>')).message
    assert refusal(svg("<g>" * 60 + "</g>" * 60)).code == "limit"


@given(st.sampled_from([INKSCAPE, ILLUSTRATOR, FIGMA]), st.integers(0, 2000), st.text('0-9.e %"(a', max_size=4))
def test_damage_anywhere_gives_a_drawing_or_a_finding(text, where, junk):
    try:
        drawing = read(text[:where] + junk + text[where + 1 :])
    except PackError as problem:
        assert problem.findings[0].code in ("bad-art", "unsupported-art")
    else:
        assert pdf_bytes([_painted(drawing, "#000000", "#ffffff", outline=False)], About("art"))
