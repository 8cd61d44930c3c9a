"""A drawing -> an SVG file. This is the only module that knows svgwrite."""

import base64
from collections.abc import Iterable
from typing import Any
from xml.etree import ElementTree

import svgwrite
from svgwrite import container, image, masking, path, text

from generator.graphics import colors
from generator.graphics.drawing import IDENTITY, POINT, Drawing, Group, Image, Path, Shape, Text, rectangle
from generator.graphics.fonts import Font

GENERATOR_MARK = 'data-generator="bagkit"'
FONT_FOLDER = "fonts"


def font_files(fonts: Iterable[Font]) -> dict[str, bytes]:
    """What goes in the folder that the SVGs take their fonts from."""
    files = {}
    for font in fonts:
        files[f"{font.name}.ttf"] = font.data
        if font.license:
            files[f"LICENSE-{font.family.replace(' ', '')}.txt"] = font.license
    return files


def font_rules(font: Font, address: str) -> str:
    style = "italic" if font.italic else "normal"
    face = f"font-family:'{font.family}';font-weight:{700 if font.bold else 400};font-style:{style}"
    # The PDF neither kerns nor joins letters, and the two must match.
    return (
        f"@font-face{{{face};src:url({address})}}"
        f".{font.name}{{{face};font-kerning:none;font-variant-ligatures:none;white-space:pre}}"
    )


def shared_id(group: Group) -> str:
    return f"art-{group.digest}"


class SvgWriter:
    """`fonts` collects those used by all the drawings written so far."""

    def __init__(self, *, gray: bool = False) -> None:
        self.fonts: dict[str, Font] = {}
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
        xml = ElementTree.tostring(self._file.get_xml(), encoding="unicode")
        return f'<?xml version="1.0" encoding="utf-8"?>\n{xml}'

    def definitions(self, groups: Iterable[Group]) -> str:
        """A <defs> for a web page, which can then <use> each group by its `shared_id`. The page supplies the fonts."""
        self._begin()
        for group in groups:
            self._use(group, {})
        self.fonts |= self._used
        return ElementTree.tostring(self._file.defs.get_xml(), encoding="unicode")

    def _begin(self, **frame: object) -> None:
        self._file = svgwrite.Drawing(**frame, debug=False)
        self._defined: set[str] = set()
        self._used: dict[str, Font] = {}

    def _color(self, color: str | None) -> str:
        if color is None:
            return "none"
        return colors.gray(color) if self._gray else color

    def _element(self, kind: type, attributes: dict[str, str], *arguments: object) -> Any:
        element = kind(*arguments, factory=self._file)
        element.attribs.update(attributes)
        return element

    def _add(self, parent: Any, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Text):
                parent.elements.append(self._text(shape))
            elif isinstance(shape, Path):
                parent.elements.append(self._path(shape))
            elif isinstance(shape, Group):
                parent.elements.append(self._group(shape))
            elif isinstance(shape, Image):
                parent.elements.append(self._image(shape))

    def _text(self, shape: Text) -> Any:
        self._used[shape.font.name] = shape.font
        attributes = {
            "class": shape.font.name,
            "x": f"{shape.x:.3f}",
            "y": f"{shape.y:.3f}",
            "font-size": f"{shape.size * POINT:.4f}",
            "fill": self._color(shape.fill),
        }
        if shape.anchor != "start":
            attributes["text-anchor"] = shape.anchor
        return self._element(text.Text, attributes, shape.text)

    def _path(self, shape: Path) -> Any:
        attributes = {"fill": self._color(shape.fill)}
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
        return self._element(path.Path, attributes, shape.data)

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
