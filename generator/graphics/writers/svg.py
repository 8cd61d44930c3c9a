"""A drawing -> an SVG file. This is the only module that knows svgwrite."""

import base64
import re
from collections.abc import Iterable
from html import escape
from typing import Any
from xml.etree import ElementTree

import svgwrite
from svgwrite import container, image, masking, path

from generator.graphics import colors
from generator.graphics.drawing import IDENTITY, POINT, Drawing, Group, Image, Path, Shape, Text, rectangle
from generator.graphics.fonts import Font
from generator.graphics.writers.svg_lettering import Lettering

GENERATOR_MARK = 'data-generator="bagkit"'
FONT_FOLDER = "fonts"
# No text can look like this, since its "<" would be escaped.
_SLOT = re.compile(r'<slot n="(\d+)" />')


def font_files(fonts: Iterable[Font]) -> dict[str, bytes]:
    """What goes in the folder that the SVGs take their fonts from."""
    files = {}
    for font in fonts:
        files[f"{font.name}.ttf"] = font.data
        if font.license:
            files[f"LICENSE-{font.family.replace(' ', '')}.txt"] = font.license
    return files


def font_rules(font: Font, address: str) -> str:
    """Each face is a family of its own, so that none can stand in for another."""
    face = f"font-family:'{font.name}'"
    return f"@font-face{{{face};src:url({address})}}.{font.name}{{{face};font-synthesis:none;white-space:pre}}"


def shared_id(group: Group) -> str:
    return f"art-{group.digest}"


class _Slot:
    """Holds the place of paths and text that are written as markup, which takes svgwrite several times as long."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.markup: list[str] = []

    def get_xml(self) -> ElementTree.Element:
        return ElementTree.Element("slot", {"n": str(self.number)})


class SvgWriter:
    """`fonts` collects those used by all the drawings written so far.

    Text is drawn as outlines, under unseen text that can be selected and searched. In a drawing `for_page`, it is
    plain text, and the web page supplies the fonts.
    """

    def __init__(self, *, gray: bool = False, for_page: bool = False) -> None:
        self.fonts: dict[str, Font] = {}
        self._for_page = for_page
        self._gray = gray

    def write(self, drawing: Drawing, title: str, description: str = "") -> str:
        size = (f"{drawing.width:.3f}mm", f"{drawing.height:.3f}mm")
        self._begin(size=size, viewBox=f"0 0 {drawing.width:.3f} {drawing.height:.3f}")
        self._file.attribs |= {"data-generator": "bagkit", "xml:space": "preserve"}
        self._file.set_desc(title, description or None)
        self._add(self._file, drawing.shapes)
        rules = (font_rules(font, f"{FONT_FOLDER}/{font.name}.ttf") for font in self._used.values())
        self._file.embed_stylesheet("".join(rules))
        self.fonts |= self._used
        xml = self._markup(self._file).replace("</defs>", self._lettering.markup + "</defs>", 1)
        return f'<?xml version="1.0" encoding="utf-8"?>\n{xml}'

    def definitions(self, groups: Iterable[Group]) -> str:
        """A <defs> for a web page, which can then <use> each group by its `shared_id`."""
        self._begin()
        for group in groups:
            self._use(group, {})
        self.fonts |= self._used
        return self._markup(self._file.defs)

    def _markup(self, element: Any) -> str:
        frame = ElementTree.tostring(element.get_xml(), encoding="unicode")
        return _SLOT.sub(lambda found: "".join(self._slots[int(found[1])].markup), frame)

    def _slot(self, parent: Any) -> list[str]:
        if not (parent.elements and isinstance(parent.elements[-1], _Slot)):
            self._slots.append(_Slot(len(self._slots)))
            parent.elements.append(self._slots[-1])
        last: _Slot = parent.elements[-1]
        return last.markup

    def _begin(self, **frame: object) -> None:
        self._file = svgwrite.Drawing(**frame, debug=False)
        self._defined: set[str] = set()
        self._used: dict[str, Font] = {}
        self._lettering = Lettering()
        self._slots: list[_Slot] = []

    def _color(self, color: str | None) -> str:
        if color is None:
            return "none"
        return colors.gray(color) if self._gray else escape(color)

    def _element(self, kind: type, attributes: dict[str, str], *arguments: object) -> Any:
        element = kind(*arguments, factory=self._file)
        element.attribs.update(attributes)
        return element

    def _add(self, parent: Any, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Text):
                self._slot(parent).append(self._text(shape))
            elif isinstance(shape, Path):
                self._slot(parent).append(self._path(shape))
            elif isinstance(shape, Group):
                parent.elements.append(self._group(shape))
            elif isinstance(shape, Image):
                parent.elements.append(self._image(shape))

    def _text(self, shape: Text) -> str:
        self._used[shape.font.name] = shape.font
        size, fill = shape.size * POINT, f'fill="{self._color(shape.fill)}"'
        start = f'<text class="{shape.font.name}" x="{shape.x:.3f}" y="{shape.y:.3f}" font-size="{size:.4f}"'
        if shape.anchor != "start":
            start += f' text-anchor="{shape.anchor}"'
        words = escape(shape.text, quote=False)
        if self._for_page:
            return f"{start} {fill}>{words}</text>"
        line, scale = self._lettering.line_id(shape.font, shape.text), f"{size / shape.font.units:.5g}"
        place = f"matrix({scale} 0 0 -{scale} {shape.left:.3f} {shape.y:.3f})"
        return f'<use xlink:href="#{line}" transform="{place}" {fill}/>{start} fill-opacity="0">{words}</text>'

    def _path(self, shape: Path) -> str:
        attributes = {"d": shape.data, "fill": self._color(shape.fill)}
        if shape.stroke:
            attributes |= {"stroke": self._color(shape.stroke), "stroke-width": f"{shape.width:.3f}"}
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
            attributes |= {"fill-opacity": str(shape.opacity[0]), "stroke-opacity": str(shape.opacity[1])}
        return "<path " + " ".join([f'{name}="{value}"' for name, value in attributes.items()]) + "/>"

    def _group(self, shape: Group) -> Any:
        attributes = {}
        if shape.matrix != IDENTITY:
            attributes["transform"] = "matrix({:.6g} {:.6g} {:.6g} {:.6g} {:.3f} {:.3f})".format(*shape.matrix)
        if shape.shared:
            return self._use(shape, attributes)
        only = shape.children[0] if len(shape.children) == 1 and not shape.clip else None
        if isinstance(only, Group) and only.shared and only.matrix == IDENTITY:
            return self._use(only, attributes)
        if shape.clip:
            name = f"clip-{len(self._defined)}"
            self._defined.add(name)
            clip = self._file.defs.add(self._element(masking.ClipPath, {"id": name}))
            clip.add(self._element(path.Path, {}, rectangle(shape.clip)))
            attributes["clip-path"] = f"url(#{name})"
        group = self._element(container.Group, attributes)
        self._add(group, shape.children)
        return group

    def _use(self, shape: Group, attributes: dict[str, str]) -> Any:
        name = shared_id(shape)
        if name not in self._defined:
            self._defined.add(name)
            self._add(self._file.defs.add(self._element(container.Group, {"id": name})), shape.children)
        return self._element(container.Use, attributes, f"#{name}")

    def _image(self, shape: Image) -> Any:
        from generator.graphics.art.raster import grayed

        bitmap = grayed(shape.bitmap) if self._gray else shape.bitmap
        address = f"data:image/{bitmap.format.lower()};base64,{base64.b64encode(bitmap.data).decode()}"
        place = {side: str(value) for side, value in shape.box._asdict().items()}
        return self._element(image.Image, place, address)
