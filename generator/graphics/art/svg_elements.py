"""An SVG file -> its elements, each with its place; and its style sheets, applied to them."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from xml.parsers import expat

from generator.base import limits
from generator.base.findings import PackError, Place, Source, error

AS_PNG = "export the art as a PNG"
SAVE_AGAIN = "save it again as plain SVG"
_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink "
_SELECTOR = re.compile(r"\*|[a-z]+|[a-z]*[.#][\w-]+")
_LONGEST_STYLE = 5_000


@dataclass(eq=False)
class Element:
    """`values` has its attributes and its own style. An editor's private element has no `tag`."""

    tag: str
    values: dict[str, str]
    place: Place
    children: "list[Element]" = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    def unsupported(self, feature: str, hint: str = AS_PNG) -> PackError:
        return PackError(error("unsupported-art", self.place, f"bagkit cannot draw {feature} in SVG art", hint))

    def too_intricate(self, limit: str) -> PackError:
        return PackError(limits.over_limit(self.place, "this SVG is too intricate", limit))


def read_elements(source: Source, data: bytes) -> list[Element]:
    """In the order of the file, so the first holds all the others."""
    parser = expat.ParserCreate(namespace_separator=" ")
    elements: list[Element] = []
    opened: list[Element] = []

    def here() -> Place:
        return Place(source, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

    def start(name: str, attributes: dict[str, str]) -> None:
        namespace, _, tag = name.rpartition(" ")
        values = {key.removeprefix(_XLINK): value.strip() for key, value in attributes.items()}
        element = Element(tag if namespace in ("", _SVG) else "", values, here())
        if opened:
            opened[-1].children.append(element)
        opened.append(element)
        elements.append(element)
        if len(opened) > limits.NESTING:
            raise element.too_intricate(f"{limits.NESTING} levels")
        if len(elements) > limits.ART_SHAPES:
            raise element.too_intricate(f"{limits.ART_SHAPES:,} shapes")

    def entity(_name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator names its namespaces with entities. One that holds more could grow without end.
        if value is None or len(value) > 100 or "&" in value or "<" in value:
            raise Element("", {}, here()).unsupported("XML entities", SAVE_AGAIN)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: opened.pop()
    parser.CharacterDataHandler = lambda text: opened[-1].text.append(text)
    parser.EntityDeclHandler = entity
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as problem:
        raise PackError(error("bad-art", here(), f"this is not valid SVG: {problem}", SAVE_AGAIN)) from None
    return elements


def apply_styles(elements: list[Element]) -> None:
    # For each selector and property: the weight and number of the rule that wins, and its value.
    rules: dict[str, dict[str, tuple[tuple[int, ...], str]]] = defaultdict(dict)
    sheets = (element for element in elements if element.tag == "style")
    blocks = ((sheet, block) for sheet in sheets for block in without_comments("".join(sheet.text)).split("}"))
    for number, (sheet, block) in enumerate(blocks):
        selectors, _, body = block.partition("{")
        declared = _declarations(sheet, body)
        for selector in [name.strip() for name in selectors.split(",") if name.strip()]:
            if not _SELECTOR.fullmatch(selector):
                raise sheet.unsupported(f"the CSS '{selector[:40]}'")
            weight = ("#" in selector, "." in selector, selector[0].isalpha(), number)
            rules[selector] |= {key: (weight, value) for key, value in declared.items()}
            if len(rules[selector]) > 100:
                raise sheet.unsupported("a selector with over 100 properties")
    for element in elements:
        values = element.values
        if rules:
            marks = ["", f"#{values.get('id')}", *(f".{name}" for name in set(values.get("class", "").split()))]
            names = ["*", *(tag + mark for mark in marks for tag in ("", element.tag))]
            matched = sorted((rule, key) for name in names if name in rules for key, rule in rules[name].items())
            values |= {key: value for (_, value), key in matched}
        if "style" in values:
            values |= _declarations(element, without_comments(values["style"]))


def without_comments(css: str) -> str:
    return re.sub(r"/\*.*?(\*/|\Z)", "", css, flags=re.DOTALL)


def _declarations(element: Element, css: str) -> dict[str, str]:
    if len(css) > _LONGEST_STYLE:
        raise element.unsupported(f"a style of over {_LONGEST_STYLE:,} characters")
    if "!important" in css:
        raise element.unsupported("'!important'")
    pairs = (declaration.partition(":") for declaration in css.split(";"))
    # Figma follows each plain color with one for wide-gamut screens.
    return {key.strip().lower(): value.strip() for key, _, value in pairs if value and "color(" not in value[:7]}
