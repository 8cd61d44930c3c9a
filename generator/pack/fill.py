"""Text with {{ look-ups }} and [[terms]] -> the same text with slots, and what goes in each.

The values go in only after Markdown is read, so a name such as *Leader* stays as it was typed.
"""

import re
from typing import Any, NamedTuple

from generator.base import limits
from generator.base.findings import Finding, Located, Place, error, suggest
from generator.base.phrases import natural
from generator.pack.expressions import BadLookup, paths_in
from generator.pack.lookups import Call, Lookups, LostLookup
from generator.pack.nodes import Wording
from generator.pack.pack import Pack
from generator.pack.passages import is_borrowed, passage_left_out, without_passages

# Packs cannot hold these two noncharacters, so they cannot forge a slot.
SLOT = re.compile("\ufffe([0-9]+)\uffff")
# How much longer than itself a text can be in its file, with the indents.
_INDENTED = 20
# What a bad look-up counts for against the limit on text, so that a file of nothing else is soon given up on.
_LENGTH_OF_A_FAULT = 500
_MARKS = re.compile(
    r"\{\{(?P<lookup>.{0,%d}?)\}\}"  # noqa: UP031
    r"|\[\[(?!\[)(?P<term>[^\]|]{1,80})(?:\|(?P<shown>[^\]]{1,80}))?\]\]|\{\{|\{%%" % limits.LOOKUP_LENGTH,
    re.DOTALL,
)


class Insert(NamedTuple):
    """`value` is text, or a block to expand. A glossary term has a `link`."""

    value: str | Call
    place: Place
    link: str | None = None


class Filled(NamedTuple):
    skeleton: str
    inserts: list[Insert]
    place: Place


class Filler:
    """Reports each bad look-up, and leaves it blank. `terms_used` collects the glossary ids marked.

    Unless it is `strict`, a borrowed passage whose look-up is gone drops out with a note.
    """

    def __init__(self, pack: Pack, findings: list[Finding], *, strict: bool = False) -> None:
        self._strict = strict
        self.lookups = Lookups(pack)
        self.terms_used: set[str] = set()
        self._pack = pack
        self._findings = findings
        if_over = "the pack's text is too long once its look-ups and blocks are filled in"
        self.spend = limits.Quota(limits.FILLED_TEXT, "characters", if_over).spend
        glossary = pack.game.glossary.values()
        self._terms = {_term_key(name): term.id for term in glossary for name in (term.term, term.id)}

    def fill(self, text: Wording, each: Any = None) -> Filled:
        inserts: list[Insert] = []
        gone: list[str] = []
        cursor = text.place

        def slot(mark: re.Match[str]) -> str:
            # YAML may have folded and indented the text, but its marks come in the same order in the file.
            nonlocal cursor
            place = cursor.find(mark[0][:2], reach=_INDENTED * (len(text) + 1))
            cursor = place._replace(column=place.column + 2)
            name = f"\ufffe{len(inserts)}\uffff"
            try:
                insert = self._insert(mark, text, place, each)
            except BadLookup as problem:
                insert = Insert("", place)
                if not self._may_drop(mark, place):
                    self._findings.append(error(problem.code, place, problem.message, problem.hint))
                elif mark["term"]:
                    insert = Insert(mark["shown"] or mark["term"], place)
                else:
                    self._findings.append(passage_left_out(place, problem.message))
                    gone.append(name)
                self.spend(_LENGTH_OF_A_FAULT, place)
            except LostLookup:
                insert = Insert("", place)
            if isinstance(insert.value, str) and text.endswith(("+", "-", "−"), 0, mark.start()):
                # The sentence has a sign of its own.
                insert = insert._replace(value=re.sub(r"^\+(?=[0-9])", "", insert.value))
            self.spend(len(insert.value), place)
            inserts.append(insert)
            return name

        self.spend(len(text), text.place)
        skeleton = _MARKS.sub(slot, text)
        return Filled(without_passages(skeleton, gone) if gone else skeleton, inserts, text.place)

    def repeats(self, path: Located | None, each: Any = None) -> list[Any]:
        """What `each` stands for in turn. Without a path, that is whatever it stood for already."""
        if path is None:
            return [each]
        try:
            return self.lookups.items(path, each)
        except BadLookup as problem:
            self._findings.append(error(problem.code, path.place, problem.message, problem.hint))
        except LostLookup:
            pass
        return []

    def _may_drop(self, mark: re.Match[str], place: Place) -> bool:
        """An entry that has lost a figure of its own is a mistake, whoever wrote its text."""
        return not self._strict and is_borrowed(self._pack, place) and "this." not in mark[0]

    def _insert(self, mark: re.Match[str], text: Wording, place: Place, each: Any) -> Insert:
        if mark["lookup"] is not None:
            return Insert(self.lookups.evaluate(mark["lookup"].strip(), text.place.keys, each), place)
        if mark["term"] is not None:
            key = _term_key(mark["term"])
            if id_ := self._terms.get(key) or self._terms.get(key.removesuffix("s")):
                self.terms_used.add(id_)
                return Insert(mark["shown"] or mark["term"], place, f"#glossary.{id_}")
            if self._pack.is_lost("glossary", key):
                raise LostLookup
            known = (term.term.lower() for term in self._pack.game.glossary.values())
            message = f"the glossary has no '{mark['term']}'"
            raise BadLookup(message, suggest(mark["term"].lower(), known), "unknown-term")
        if mark[0] == "{%":
            hint = "use look-ups and blocks; a card can repeat with 'each'"
            raise BadLookup("pack text may not use Jinja statements", hint, "forbidden-template")
        raise BadLookup(f"no '}}}}' closes this within {limits.LOOKUP_LENGTH} characters", "close it with }}")


def _term_key(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def paths_quoted(text: str) -> set[str]:
    """What the text's look-ups ask for, such as this.attack."""
    return {path for mark in _MARKS.finditer(text) if mark["lookup"] for path in paths_in(mark["lookup"].strip())}


def calls_a_block(text: str) -> bool:
    return any(re.match(r"\s*\w+\s*\(", mark["lookup"] or "") for mark in _MARKS.finditer(text))


def chapters(pack: Pack) -> list[Wording]:
    sources = ((name, pack.booklet[name]) for name in sorted(pack.booklet, key=natural))
    return [Wording(source.text, Place(source, keys=("booklet", name))) for name, source in sources]
