"""What must be known of Markdown before its look-ups are filled in: what is never printed, and its pictures."""

import re
from collections.abc import Iterator
from html import unescape

# Code and escapes are matched only to be passed over.
_CODE = (
    r"^ {0,3}(?P<fence>`{3,}+(?!.*`)|~{3,}+)(?s:.*?)(?:^ {0,3}(?P=fence)|\Z)"
    r"|\\.|(?P<ticks>`{1,3}+)[^`\n]{1,300}(?P=ticks)"
)
_COMMENT = re.compile(rf"{_CODE}|(?P<comment>(?P<indent>^ *)?<!--(?s:.*?)(?:(?P<end>-->)|\Z))", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\s*--- *\n\s*+(#.*\n)*[\w-]+:(\s|$)")
_PICTURE = re.compile(
    rf"{_CODE}|(?P<tag>(?i:<img)\s[^<>]{{1,2000}}>)|!\[(?P<said>[^\[\]]{{0,300}})\]"
    r"(?:\(\s{0,9}(?:<(?P<spaced>[^<>\n]{1,200})>|(?P<address>[^\s)]{1,200}))|\[(?P<label>[^\[\]]{1,200})\])?",
    re.MULTILINE,
)
_DEFINITION = re.compile(r"^ {0,3}\[([^\[\]]{1,200})\]: *<?([^\s<>]{1,200})", re.MULTILINE)
_ATTRIBUTE = re.compile(r"""\s([\w:-]++)\s*+=\s*+(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""")


def without_comments(text: str) -> str:
    """Every other line keeps its number."""

    def blanked(found: re.Match[str]) -> str:
        if not found["end"]:
            return found[0]
        lines = found[0].count("\n")
        if found["indent"] is not None:
            return "\n" * lines + found["indent"]
        # Inside a paragraph, an empty line would end it. The parser drops what is left of the comment.
        return "<!--" + "\n." * lines + "-->" if lines else ""

    return _COMMENT.sub(blanked, text) if "<!--" in text else text


def without_front_matter(text: str) -> str:
    """Only if it has keys, since a chapter may start with a rule."""
    if not _FRONT_MATTER.match(text):
        return text
    from markdown_it import MarkdownIt
    from mdit_py_plugins.front_matter import front_matter_plugin

    body = text.lstrip()
    first = MarkdownIt("zero").use(front_matter_plugin).parse(body)[0]
    lines = first.map[1] if first.type == "front_matter" and first.map else 0
    return "\n" * (text.count("\n") - body.count("\n") + lines) + "\n".join(body.split("\n")[lines:])


def pictures_in(text: str) -> Iterator[tuple[int, str, bool]]:
    """Where each is, its address, and whether it is an HTML tag."""
    if "![" not in text and "<img" not in text.lower():
        return
    defined = {label.lower(): address for label, address in reversed(_DEFINITION.findall(text))}
    for found in _PICTURE.finditer(text):
        label = (found["label"] or found["said"] or "").lower()
        in_a_tag = attributes_of(found["tag"] or "").get("src")
        if address := in_a_tag or found["spaced"] or found["address"] or defined.get(label):
            yield found.start(), address, bool(in_a_tag)


def attributes_of(tag: str) -> dict[str, str]:
    return {name.lower(): unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(tag)}
