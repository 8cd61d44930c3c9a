"""An HTML tag in Markdown -> what it stands for on paper. None is ever run."""

import re
from typing import NamedTuple

from generator.pack.markdown_source import attributes_of

# The Markdown that each of these is another way to write.
STYLES = {"b": "strong", "strong": "strong", "i": "em", "em": "em", "code": "code_inline", "kbd": "code_inline"}
STYLES |= {"s": "s", "del": "s", "strike": "s", "sup": "sup"}
_LINES = "p div center details summary table tr ul ol li dl dt dd h1 h2 h3 h4 h5 h6 hr blockquote pre figure figcaption"
_OTHERS = "span font u ins sub small big mark abbr td th thead tbody tfoot caption col colgroup picture source"
_TAG = re.compile(r"""<(/?)([a-z][a-z0-9]*)(?:\s+(?:open|[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'>]+)))*\s*/?>""", re.I)


class Tag(NamedTuple):
    """One with no `name` only looks like a tag, as <Leader> and a<b or c>d do."""

    name: str
    closes: bool
    attributes: dict[str, str]

    @property
    def ends_a_line(self) -> bool:
        return self.closes and self.name in _LINES.split()


def read_tag(written: str) -> Tag:
    tag = _TAG.fullmatch(written)
    if not tag or tag[2].lower() not in (*STYLES, "a", "br", "img", *_LINES.split(), *_OTHERS.split()):
        return Tag("", False, {})
    return Tag(tag[2].lower(), bool(tag[1]), attributes_of(written))
