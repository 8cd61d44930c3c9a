"""A drawing -> SVG: a file of the kit, or a picture for a web page. This is the only module that knows svgwrite."""

import base64
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from generator.graphics import colors
from generator.graphics.drawing import IDENTITY, POINT, Drawing, Group, Image, Path, Shape, Text, rectangle
from generator.graphics.fonts import Font
from generator.graphics.writers.svg_lettering import lettering

GENERATOR_MARK = 'data-generator="bagkit"'
FONT_FOLDER = "fonts"
_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def font_files(fonts: Iterable[Font]) -> dict[str, bytes]:
    """What goes in the folder that the SVGs take their fonts from."""
    files = {}
    for font in fonts:
        files[f"{font.name}.ttf"] = font.data
        if font.license:
            files[f"LICENSE-{font.family.replace(' ', '')}.txt"] = font.license
    return files


def _font_rules(font: Font) -> str:
    """Each face is a family of its own, so that none can stand in for another."""
    face, address = f"font-family:'{font.name}'", f"{FONT_FOLDER}/{font.name}.ttf"
    return f"@font-face{{{face};src:url({address})}}.{font.name}{{{face};font-synthesis:none;white-space:pre}}"


def svg_picture(drawing: Drawing) -> bytes:
    """For an <img>. Its words are outlines, which need no font."""
    return _Markup(has_text=False).framed(drawing)


def svg_for_page(drawing: Drawing) -> bytes:
    """Its words are plain text, and the web page that it goes into supplies the fonts."""
    return _Markup(has_outlines=False).framed(drawing)


class SvgWriter:
    """Words are outlines, under unseen text that can be selected. `fonts` collects those of all the files so far."""

    def __init__(self, *, gray: bool = False) -> None:
        self.fonts: dict[str, Font] = {}
        self._gray = gray

    def write(self, drawing: Drawing, title: str, description: str = "") -> str:
        """svgwrite makes the frame. The shapes go in as finished markup, which it takes far longer to build."""
        # It is slow to import, and a web page has no need of it.
        import svgwrite

        markup = _Markup(gray=self._gray)
        body = markup.of(drawing.shapes)
        self.fonts |= markup.fonts
        size = (f"{drawing.width:.3f}mm", f"{drawing.height:.3f}mm")
        file = svgwrite.Drawing(size=size, viewBox=f"0 0 {drawing.width:.3f} {drawing.height:.3f}", debug=False)
        file.attribs |= {"data-generator": "bagkit", "xml:space": "preserve"}
        file.set_desc(title, description or None)
        file.embed_stylesheet("".join(map(_font_rules, markup.fonts.values())))
        head, _, rest = file.tostring().partition("<defs>")
        style, _, tail = rest.rpartition("</defs>")
        return f'<?xml version="1.0" encoding="utf-8"?>\n{head}<defs>{markup.definitions}{style}</defs>{body}{tail}'


class _Markup:
    """The shapes of one drawing, and the `definitions` and `fonts` that they need."""

    def __init__(self, *, gray: bool = False, has_outlines: bool = True, has_text: bool = True) -> None:
        self.fonts: dict[str, Font] = {}
        self._gray = gray
        self._has_outlines = has_outlines
        self._has_text = has_text
        self._defined: dict[str, str] = {}
        self._glyphs: dict[str, str] = {}

    @property
    def definitions(self) -> str:
        return "".join([*self._defined.values(), *self._glyphs.values()])

    def framed(self, drawing: Drawing) -> bytes:
        body, width, height = self.of(drawing.shapes), f"{drawing.width:.3f}", f"{drawing.height:.3f}"
        size = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
        return f'<svg {size} {_NAMESPACES} xml:space="preserve"><defs>{self.definitions}</defs>{body}</svg>'.encode()

    def of(self, shapes: Iterable[Shape]) -> str:
        parts = []
        for shape in shapes:
            if isinstance(shape, Text):
                if self._has_outlines:
                    self._glyphs |= lettering(shape.font, shape.text).glyphs
                    parts.append(_outlines(shape, self._gray))
                if self._has_text:
                    self.fonts[shape.font.name] = shape.font
                    parts.append(_text(shape, self._has_outlines))
            elif isinstance(shape, Path):
                parts.append(_path(shape, self._gray))
            elif isinstance(shape, Group):
                parts.append(self._group(shape))
            elif isinstance(shape, Image):
                parts.append(self._image(shape))
        return "".join(parts)

    def _group(self, shape: Group) -> str:
        attributes = ""
        if shape.matrix != IDENTITY:
            attributes = ' transform="matrix({:.6g} {:.6g} {:.6g} {:.6g} {:.3f} {:.3f})"'.format(*shape.matrix)
        if shape.shared:
            return self._use(shape, attributes)
        only = shape.children[0] if len(shape.children) == 1 and not shape.clip else None
        if isinstance(only, Group) and only.shared and only.matrix == IDENTITY:
            return self._use(only, attributes)
        if shape.clip:
            name = f"clip-{len(self._defined)}"
            self._defined[name] = f'<clipPath id="{name}"><path d="{rectangle(shape.clip)}" /></clipPath>'
            attributes = f' clip-path="url(#{name})"{attributes}'
        return _element("g", attributes, self.of(shape.children))

    def _use(self, shape: Group, attributes: str) -> str:
        name = f"art-{shape.digest}"
        if name not in self._defined:
            # It comes before the definitions that it needs, which are numbered by their place.
            self._defined[name] = ""
            self._defined[name] = _element("g", f' id="{name}"', self.of(shape.children))
        return f'<use{attributes} xlink:href="#{name}" />'

    def _image(self, shape: Image) -> str:
        from generator.graphics.art.raster import grayed

        bitmap = grayed(shape.bitmap) if self._gray else shape.bitmap
        address = f"data:image/{bitmap.format.lower()};base64,{base64.b64encode(bitmap.data).decode()}"
        x, y, width, height = shape.box
        return f'<image height="{height}" width="{width}" x="{x}" xlink:href="{address}" y="{y}" />'


def _element(tag: str, attributes: str, content: str) -> str:
    return f"<{tag}{attributes}>{content}</{tag}>" if content else f"<{tag}{attributes} />"


@lru_cache(maxsize=4096)
def _text(shape: Text, is_unseen: bool) -> str:
    place = f'x="{shape.x:.3f}" y="{shape.y:.3f}" font-size="{shape.size * POINT:.4f}"'
    paint = 'fill-opacity="0"' if is_unseen else f'fill="{_color(shape.fill, False)}"'
    anchor = "" if shape.anchor == "start" else f' text-anchor="{shape.anchor}"'
    attributes = f' class="{escape(shape.font.name)}" {place} {paint}{anchor}'
    return _element("text", attributes, escape(shape.text, quote=False))


@lru_cache(maxsize=4096)
def _outlines(shape: Text, gray: bool) -> str:
    scale = f"{shape.size * POINT / shape.font.units:.5g}"
    matrix = f"matrix({scale} 0 0 -{scale} {shape.left:.3f} {shape.y:.3f})"
    return f'<g transform="{matrix}" fill="{_color(shape.fill, gray)}">{lettering(shape.font, shape.text).markup}</g>'


@lru_cache(maxsize=1024)
def _path(shape: Path, gray: bool) -> str:
    outline = f' d="{escape(shape.data)}"' if shape.data else ""
    return f"<path{outline}{_paint(Path('', *shape[1:]), gray)} />"


@lru_cache(maxsize=1024)
def _color(color: str | None, gray: bool) -> str:
    if color is None:
        return "none"
    return escape(colors.gray(color) if gray else color)


@lru_cache(maxsize=1024)
def _paint(shape: Path, gray: bool) -> str:
    """The attributes of a path, less its outline. A file has many paths and few paints."""
    attributes = {"fill": _color(shape.fill, gray)}
    if shape.stroke:
        attributes |= {"stroke": _color(shape.stroke, gray), "stroke-width": f"{shape.width:.3f}"}
        if shape.cap != "butt":
            attributes["stroke-linecap"] = shape.cap
        if shape.join != "miter":
            attributes["stroke-linejoin"] = shape.join
    if shape.dash:
        attributes["stroke-dasharray"] = " ".join(f"{length:.3f}" for length in shape.dash)
    if shape.miter != 4:
        attributes["stroke-miterlimit"] = f"{shape.miter:g}"
    if shape.even_odd:
        attributes["fill-rule"] = "evenodd"
    if shape.opacity != (1, 1):
        attributes |= {"fill-opacity": f"{float(shape.opacity[0])}", "stroke-opacity": f"{float(shape.opacity[1])}"}
    return "".join(f' {name}="{value}"' for name, value in sorted(attributes.items()))
