"""Pack text -> blocks, for the booklet or for a card."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from generator.base.findings import Finding, KeyPath, Place, error, suggest
from generator.compose.text.markdown import MarkdownReader
from generator.game.mix import Mix
from generator.graphics.art.gallery import stock_files
from generator.graphics.document import Block, Rich, flatten, plain, texts
from generator.pack.fill import Filler
from generator.pack.lookups import BadLookup, Call, find_block
from generator.pack.model.base import Entry
from generator.pack.nodes import Wording
from generator.pack.pack import Pack

# Takes the Writer and any ids that the pack passed. Raises BadLookup for one that it does not know.
NamedBlock = Callable[..., list[Block]]
AnEntry = TypeVar("AnEntry", bound=Entry)
# What a block counts for against the limit on text, however few words it has.
_LEAST_BLOCK_LENGTH = 100


class Writer:
    """`shown` holds the keys of the entries printed so far, so that a bare rules() prints the rest."""

    def __init__(
        self, pack: Pack, mix: Mix, named: Mapping[str, NamedBlock], findings: list[Finding], base_game: bool = True
    ) -> None:
        self.base_game = base_game
        self.pack = pack
        self.game = pack.game
        self.mix = mix
        self.findings = findings
        self.filler = Filler(pack, findings)
        self.shown: set[KeyPath] = set()
        self._named = named

    def page(self, text: Wording, each: Any = None) -> list[Block]:
        """A chapter or a card's text, which may call named blocks."""
        return MarkdownReader(self.filler.fill(text, each), self.findings, self._expand, self._has_art).blocks()

    def prose(self, text: Wording | None) -> list[Block]:
        """An entry's text. It may not call blocks, since blocks print it."""
        return MarkdownReader(self.filler.fill(text), self.findings).blocks() if text else []

    def inline(self, text: Wording | None, each: Any = None) -> Rich:
        return MarkdownReader(self.filler.fill(text, each), self.findings).inline() if text else ()

    def whole_number(self, text: Wording, each: Any = None) -> int:
        written = plain(self.inline(text, each)).replace("−", "-")
        if written.removeprefix("-").isdecimal() and len(written) < 16:
            return int(written)
        if written:
            message = f"'{written[:40]}' is not a whole number"
            self.findings.append(error("bad-value", text.place, message, "write digits, or a look-up"))
        return 0

    def choose(self, entries: Mapping[str, AnEntry], ids: Iterable[str], what: str) -> list[AnEntry]:
        """The entries that a block was asked for, in that order."""
        for id_ in ids:
            if id_ not in entries:
                raise BadLookup(f"no {what} is called '{id_}'", suggest(id_, entries), "unknown-id")
        return [entries[id_] for id_ in ids]

    def not_yet_shown(self, entries: Iterable[AnEntry]) -> list[AnEntry]:
        return [entry for entry in entries if entry.id.place.keys not in self.shown]

    def show(self, entry: Entry) -> str:
        """Notes that an entry is being printed, and gives the name that links to it."""
        self.shown.add(entry.id.place.keys)
        return anchor_of(entry)

    def _has_art(self, name: str, place: Place) -> bool:
        if name in self.pack.assets or name in stock_files():
            return True
        if not self.pack.is_lost("files", name):
            hint = "write the picture as ![](art/name.png), with its path typed out"
            self.findings.append(error("missing-file", place, "this picture's file cannot be found", hint))
        return False

    def _expand(self, call: Call, place: Place) -> list[Block]:
        try:
            blocks = find_block(self._named, call)(self, *call.arguments)
        except BadLookup as problem:
            self.findings.append(error(problem.code, place, problem.message, problem.hint))
            return []
        length = sum(len(run.text) + 1 for block in flatten(blocks) for text in texts(block) for run in text)
        self.filler.spend(length + _LEAST_BLOCK_LENGTH * (len(blocks) + 1), place)
        return blocks


def anchor_of(entry: Entry) -> str:
    return ".".join(map(str, entry.id.place.keys))
