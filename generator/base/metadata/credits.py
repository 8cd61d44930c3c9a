"""What a picture's metadata says of its author and its license."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

_CREDIT = re.compile(
    r"©|\(c\)|copyright|licen[cs]e|creative ?commons|\bcc[ -]?(by|0)\b|public domain|\b(author|artist|credits?) ?:"
    r"|\b(art|icons?|drawn|made|photo|created|designed) by\b|\b(hand|model)-made\b",
    re.IGNORECASE,
)
# The names that Dublin Core, Creative Commons and Adobe have for them, in lower case.
_AUTHORS = {"creator", "contributor", "attributionname", "credit"}
_TERMS = {"rights", "license", "usageterms", "webstatement", "attributionurl"}


class Credits(NamedTuple):
    author: str
    terms: str


def is_a_credit(words: str) -> bool:
    """For a comment or a title, which may hold anything."""
    return bool(_CREDIT.search(words))


def credits_in(rdf: Element) -> Credits:
    """From an SVG's <metadata>, or a bitmap's XMP."""
    return Credits(joined(_stated(rdf, _AUTHORS)), joined(_stated(rdf, _TERMS)))


def joined(texts: Iterable[str]) -> str:
    """Each once, on one line."""
    return "; ".join(dict.fromkeys(filter(None, (" ".join(text.split()) for text in texts))))


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


def _stated(rdf: Element, names: set[str]) -> Iterator[str]:
    """RDF may give a value as an attribute, as text or as an address."""
    for element in rdf.iter():
        yield from (value for name, value in element.items() if local_name(name).lower() in names)
        if isinstance(element.tag, str) and local_name(element.tag).lower() in names:
            yield from element.itertext()
            yield from (value for name, value in element.items() if local_name(name) == "resource")
