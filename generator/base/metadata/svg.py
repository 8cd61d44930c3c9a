"""An SVG file -> only what draws it, and its credits."""

import base64
import re
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, SubElement, TreeBuilder, XMLParser, tostring

from generator.base.metadata.bitmaps import bare_bitmap
from generator.base.metadata.credits import credits_in, is_a_credit, local_name

_SVG = "http://www.w3.org/2000/svg"
_XLINK = "{http://www.w3.org/1999/xlink}href"
_DRAWING_ATTRIBUTES = ("{http://www.w3.org/XML/1998/namespace}", _XLINK)
_RDF = {
    "xmlns:rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "xmlns:dc": "http://purl.org/dc/elements/1.1/",
}
_GROWING_ENTITY = re.compile(rb"<!ENTITY[^>]{0,300}(&|[^>]{200})")
_CSS_ASIDE = re.compile(r"/\*.*?(\*/|\Z)|url\(\s*['\"]?(file:|[a-z]:[\\/]|/|\.\.)[^)]*\)?", re.DOTALL | re.IGNORECASE)
_DEEPEST_PICTURE = 3


class _Reader(TreeBuilder):
    """A tree has no place for the comments around its root, and that is where a license often stands."""

    def __init__(self) -> None:
        super().__init__()
        self.asides: list[str] = []

    def comment(self, text: str | None) -> Element:
        self.asides.append(text or "")
        return Element("")

    def pi(self, target: str, text: str | None = None) -> Element:
        return self.comment("")

    def doctype(self, *_: object) -> None:
        self.comment("")


def bare_svg(data: bytes, depth: int = 0) -> bytes:
    """One that cannot be parsed is left as it is: it cannot be drawn either, so it is never shared."""
    if depth > _DEEPEST_PICTURE or _GROWING_ENTITY.search(data.replace(b"\0", b"")):
        return data
    parser = XMLParser(target=(reader := _Reader()))
    try:
        parser.feed(data)
        root = parser.close()
        before = _outline(root)
        _strip(root, data, depth)
        credits = [aside for aside in reader.asides if is_a_credit(aside)]
        if _outline(root) == before and credits == reader.asides:
            return data
        return _written(root, credits)
    except (ParseError, ValueError, LookupError, RecursionError):
        return data


def _outline(root: Element) -> list[object]:
    return [(element.tag, element.text, dict(element.attrib)) for element in root.iter()]


def _strip(element: Element, data: bytes, depth: int) -> None:
    element.attrib = {name: value for name, value in element.items() if _draws(name, data)}
    for name in element.attrib.keys() & {"href", _XLINK}:
        element.set(name, _address(element.attrib[name], depth))
    if local_name(element.tag) == "style" and element.text:
        element.text = _CSS_ASIDE.sub(lambda aside: aside[0] if is_a_credit(aside[0]) else "", element.text)
    kept: list[Element] = []
    for child in element:
        if local_name(child.tag) == "metadata":
            _leave_only_credits(child)
        elif not _is_an_aside(child):
            _strip(child, data, depth)
        else:
            child.tag = ""
        if child.tag:
            kept.append(child)
        # In a <text>, what follows an element is printed.
        elif kept:
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            element.text = (element.text or "") + (child.tail or "")
    element[:] = kept


def _draws(attribute: str, data: bytes) -> bool:
    if attribute.startswith("data-"):
        # A style sheet may pick shapes by it.
        return f"[{attribute}".encode() in data
    return not attribute.startswith("{") or attribute.startswith(_DRAWING_ATTRIBUTES)


def _is_an_aside(element: Element) -> bool:
    """An editor's own element, or words that are not drawn."""
    if element.tag.startswith("{") and not element.tag.startswith(f"{{{_SVG}}}"):
        return True
    name = local_name(element.tag)
    return name == "script" or (name in ("title", "desc") and not is_a_credit("".join(element.itertext())))


def _leave_only_credits(metadata: Element) -> None:
    """One with none loses its tag."""
    (author, terms), tail = credits_in(metadata), metadata.tail
    metadata.clear()
    metadata.tail = tail
    metadata.tag = "metadata" if author or terms else ""
    about = SubElement(SubElement(metadata, "rdf:RDF", _RDF), "rdf:Description")
    for name, words in (("dc:creator", author), ("dc:rights", terms)):
        if words:
            SubElement(about, name).text = words


def embedded_data(address: str) -> tuple[str, bytes]:
    """The header of a `data:` address, and what it holds. Raises ValueError if that is damaged."""
    header, _, body = address.partition(",")
    data = unquote_to_bytes(body)
    return header, base64.b64decode(data + b"==") if header.lower().endswith("base64") else data


def _address(address: str, depth: int) -> str:
    """A link to a file says what its folders are called. Art that needed one could not be drawn."""
    link = address.strip()
    if not link.lower().startswith("data:"):
        return address if link.startswith("#") else ""
    try:
        header, data = embedded_data(link)
    except ValueError:
        return ""
    bare = bare_svg(data, depth + 1) if "svg" in header.lower() else bare_bitmap(data)
    return address if bare == data else f"{header.partition(';')[0]};base64,{base64.b64encode(bare).decode()}"


def _written(root: Element, credits: list[str]) -> bytes:
    for element in root.iter():
        element.tag = local_name(element.tag)
        if _XLINK in element.attrib:
            element.set("xlink:href", element.attrib.pop(_XLINK))
            root.set("xmlns:xlink", _XLINK[1:].partition("}")[0])
    root.set("xmlns", _SVG)
    for element in root.iter():
        element.attrib = dict(sorted(element.items()))
    return "".join([*(f"<!--{words}-->\n" for words in credits), tostring(root, "unicode"), "\n"]).encode()
