"""A pack's words, for a report in Markdown."""

import re

from generator.base.phrases import harmless

_MARKUP = re.compile(r"[\\`*_\[\]<|~#$]|&(?=\S)|(?<!-)>|:(?=//)|(?<=www)\.|@")


def escaped(text: str) -> str:
    """A pack's words stay words: no link, picture or HTML comes out of them."""
    return _MARKUP.sub(lambda mark: "\\" + mark[0], harmless(text).strip())
