"""Text -> a tree, by GitHub's Markdown, but for the places where that would take a game's figures for markup."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

from generator.base import limits
from generator.base.findings import Place

# A number that counts itself: #. or #.0, #.# and #.#.#
CASE = re.compile(r"(#(?:\.#){1,5}\.?|#\.0?)(?:\s+|$)")
LABEL = re.compile(r" ?\{#([\w-]{1,60})\}")
# On some keyboards the key that is held for # also turns the space after it into a no-break space.
_MARKER_AND_NO_BREAK = re.compile("^( *(?:#+|[-*+>]|[0-9]+[.)]))\xa0", re.MULTILINE)
_SIGN = re.compile(r"^ *(?=[-+] +[0-9\ufffe]|[>#]=? *[0-9]|[-+*>#=]$)", re.MULTILINE)
# A look-up's slot counts as a figure.
_TIMES = re.compile(r"(?<=[0-9\uffff)%])\*(?=[^\W_]|[(\ufffe])|(?<=[^\W_])\*(?=[0-9(\ufffe])|(?<=[A-Z])\*(?=[A-Z])")
_POWER = re.compile(r"(?<=[0-9])\*\*(?=[0-9])")
_NO_ADDRESS = re.compile(r"\[[^\]]*\]:\s*+(?!<|\S*[/#:]|\S+\.\w)\S")


def slug(text: str) -> str:
    return re.sub(r"\W+", "-", re.sub("['’]", "", text.lower())).strip("-")


def github_slug(text: str) -> str:
    return re.sub(r"[^\w -]", "", text.lower().strip()).replace(" ", "-")


def parse(text: str, place: Place) -> list["Token"]:
    if place.cell:
        # Whoever fills in a cell sees no markup there: a sign is a sign, and an indent is no code.
        text = re.sub(r"(?m)^ +(?![-*+] |[0-9]+[.)] )", "", _SIGN.sub(r"\\", text))
    text = _MARKER_AND_NO_BREAK.sub(r"\1 ", text)
    return _parser().parse(text) if place.keys[:1] == ("booklet",) else _parse_an_entry(text)


@lru_cache(maxsize=1024)
def _parse_an_entry(text: str) -> list["Token"]:
    """A rule is printed in several places, and a deck's cards often differ only in their look-ups.

    A chapter's tokens are not shared, since numbering its cases edits them.
    """
    return _parser().parse(text)


def parse_inline(text: str) -> list["Token"]:
    return _parser().parseInline(text)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import reference
    from mdit_py_plugins.footnote import footnote_plugin

    def reference_to_an_address(state: "StateBlock", line: int, end: int, silent: bool) -> bool:
        """A line such as "[6]: Rally" is text."""
        is_text = _NO_ADDRESS.match(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])
        return not is_text and reference(state, line, end, silent)

    # It drops what is nested deeper than it is told. With no HTML blocks, the Markdown between tags is still read.
    options = {"maxNesting": limits.NESTING + 1, "html": True, "alerts": True, "tasklists": True}
    parser = MarkdownIt("js-default", options).disable("html_block")
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    parser.block.ruler.at("reference", reference_to_an_address)
    parser.block.ruler.before("paragraph", "case", _ends_a_paragraph, {"alt": ["paragraph"]})
    parser.inline.ruler.before("emphasis", "times", _times)
    return parser


def _ends_a_paragraph(state: "StateBlock", line: int, _end: int, silent: bool) -> bool:
    """A numbered case needs no empty line above it."""
    return silent and bool(CASE.match(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line]))


def _times(state: "StateInline", silent: bool) -> bool:
    if not (sign := _TIMES.match(state.src, state.pos) or _POWER.match(state.src, state.pos)):
        return False
    if not silent:
        state.pending += sign[0]
    state.pos = sign.end()
    return True
