"""An SVG file -> markup that is safe to give to resvg, and that it reads as a browser would.

resvg opens any file that an <image> or <feImage> names, so no such name may reach it. It fetches nothing for CSS.
The markup is written afresh, with no DOCTYPE, so that resvg sees just what was checked here.
"""

import base64
import io
import re
from collections.abc import Iterator
from xml.etree import ElementTree

from generator.base import limits
from generator.base.findings import PackError, Source, error
from generator.base.metadata.svg import embedded_data
from generator.graphics.art import svg_geometry as geometry
from generator.graphics.art.raster import decoded
from generator.graphics.art.svg_css import EMBED, for_resvg, sets_variables, transform_in
from generator.graphics.art.svg_elements import SAVE_AGAIN, Element, read_elements

_SVG = "http://www.w3.org/2000/svg"
_XLINK = "{http://www.w3.org/1999/xlink}"
_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_DEEPEST_PICTURE = 3
_HIDDEN = re.compile(r"display\s*:\s*none")
_CSS_ATTRIBUTES = {
    "style", "fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "filter", "mask", "clip-path",
    "marker-start", "marker-mid", "marker-end",
}  # fmt: skip


def sealed(source: Source, data: bytes) -> ElementTree.Element:
    """The root, with every tag and attribute under its plain name."""
    return _Sealer(source).seal(data, 0)


def markup(root: ElementTree.Element) -> str:
    return ElementTree.tostring(root, encoding="unicode")


class _Sealer:
    """The limits are for a file together with all that is embedded in it."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._shapes = 0
        self._pixels = 0

    def seal(self, data: bytes, depth: int) -> ElementTree.Element:
        elements = read_elements(self._source, data)
        not_svg = PackError(error("bad-art", elements[0].place, "this is not valid SVG", SAVE_AGAIN))
        if elements[0].tag != "svg":
            raise not_svg
        self._count(elements)
        try:
            root = ElementTree.fromstring(data)
        except ElementTree.ParseError:
            raise not_svg from None
        hidden = set(_hidden(elements[0]))
        has_variables = any(sets_variables(f"{node.text} {node.get('style')}") for node in root.iter())
        for element, node in zip(elements, root.iter(), strict=True):
            node.tag = element.tag or "metadata"
            node.attrib = _known_attributes(node)
            try:
                self._mend(element, node, depth, has_variables)
            except PackError as problem:
                if element not in hidden or problem.findings[0].code == "limit":
                    raise
        root.set("xmlns", _SVG)
        # With no transform of its own, it may get one from a style sheet.
        transform = transform_in(root.get("style", "")) or root.get("transform")
        if not transform or geometry.needs_a_pivot(transform):
            root.attrib.setdefault("transform-origin", _middle(root))
        return root

    def _mend(self, element: Element, node: ElementTree.Element, depth: int, has_variables: bool) -> None:
        if address := node.attrib.pop("href", "").strip():
            node.set("href", self._address(element, address, depth))
        if node.tag == "foreignObject":
            raise element.unsupported("HTML, in a <foreignObject>,")
        if node.tag == "style":
            node.text = for_resvg(element, node.text or "", has_variables)
        for name in sorted(_CSS_ATTRIBUTES & node.attrib.keys()):
            node.set(name, for_resvg(element, node.attrib[name], has_variables))

    def _count(self, elements: list[Element]) -> None:
        """<use> can multiply a small file without end."""
        by_id = {f"#{element.values['id']}": element for element in reversed(elements) if "id" in element.values}
        waiting = [(elements[0], 0)]
        while waiting:
            element, depth = waiting.pop()
            self._shapes += 1
            if self._shapes > limits.ART_SHAPES:
                raise element.too_intricate(f"{limits.ART_SHAPES:,} shapes")
            if depth > limits.NESTING:
                raise element.too_intricate(f"{limits.NESTING} levels")
            waiting += [(child, depth + 1) for child in element.children]
            if element.tag == "use" and (target := by_id.get(element.values.get("href", ""))):
                waiting.append((target, depth + 1))

    def _address(self, element: Element, address: str, depth: int) -> str:
        if element.tag not in ("image", "feImage"):
            if address.startswith("#"):
                return address
            if element.tag in ("a", "script", "color-profile", "font-face-uri"):
                return ""
        elif address[:5].lower() == "data:":
            return self._embedded(element, address, depth)
        # An id that is not there is tried as a file's name, so it must not be a path.
        elif element.tag == "feImage" and re.fullmatch(r"#[\w.-]+", address):
            return address
        raise element.unsupported(f"a link to '{address[:60]}'", EMBED)

    def _embedded(self, element: Element, address: str, depth: int) -> str:
        damaged = PackError(error("bad-art", element.place, "a picture inside this SVG is damaged", "embed it again"))
        try:
            header, data = embedded_data(address)
        except ValueError:
            raise damaged from None
        if depth >= _DEEPEST_PICTURE:
            raise element.too_intricate(f"{_DEEPEST_PICTURE} pictures, one inside another")
        if "svg" in header.lower():
            kind, data = "svg+xml", markup(self.seal(data, depth + 1)).encode()
        else:
            try:
                picture, _ = decoded(element.place, data, ("PNG", "JPEG", "WEBP", "GIF"))
            except PackError as problem:
                raise damaged if problem.findings[0].code == "bad-art" else problem from None
            self._pixels += picture.width * picture.height
            if self._pixels > limits.IMAGE_PIXELS:
                raise element.too_intricate(f"{limits.IMAGE_PIXELS // 10**6} megapixels")
            picture.info.clear()
            picture.save(buffer := io.BytesIO(), "PNG", compress_level=1)
            kind, data = "png", buffer.getvalue()
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _middle(root: ElementTree.Element) -> str:
    """A browser flips or turns a whole picture about its middle, and resvg about its corner."""
    match geometry.numbers(root.get("viewBox", "")):
        case [x, y, width, height]:
            return f"{x + width / 2} {y + height / 2}"
    return "center"


def _known_attributes(node: ElementTree.Element) -> dict[str, str]:
    """A plain `href` wins over XLink's."""
    known = {name: value for name, value in node.attrib.items() if name[0] != "{" or name == _XML_SPACE}
    if f"{_XLINK}href" in node.attrib:
        known.setdefault("href", node.attrib[f"{_XLINK}href"])
    return known


def _hidden(element: Element, within_hidden: bool = False) -> Iterator[Element]:
    """What is switched off, such as the sketch that art was traced from, may link to anything."""
    values = element.values
    is_off = values.get("display") == "none" or bool(_HIDDEN.search(values.get("style", "")))
    is_optional = element.tag == "foreignObject" and bool({"requiredExtensions", "requiredFeatures"} & values.keys())
    is_hidden = within_hidden or is_optional or not element.tag or (is_off and element.tag in ("g", "image"))
    if is_hidden:
        yield element
    for child in element.children:
        yield from _hidden(child, is_hidden)
