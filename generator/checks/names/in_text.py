"""Names in text: every look-up, block and [[term]] leads to something, whether it is printed or not."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from generator.base.findings import Finding, KeyPath, Located, Place, error, has_errors
from generator.checks.context import Context
from generator.checks.names.references import Reference, Vocabularies
from generator.checks.units.faces import read_faces
from generator.pack.expressions import BadLookup
from generator.pack.fill import Filler, chapters
from generator.pack.lookups import Call, find_block
from generator.pack.model import CardBlock
from generator.pack.nodes import Wording
from generator.pack.pack import Pack
from generator.pack.passages import is_borrowed, passage_left_out
from generator.pack.texts import all_wording

# The named blocks that text may call.
Blocks = Mapping[str, Callable[..., object]]


@dataclass
class TextReport:
    """`quoted` has the keys of what text looks up, `terms` the glossary ids marked, `references` the ids in blocks.

    It `is_whole` if no text was left out, and every look-up led somewhere.
    """

    findings: list[Finding] = field(default_factory=list)
    quoted: set[KeyPath] = field(default_factory=set)
    terms: set[str] = field(default_factory=set)
    references: list[Reference] = field(default_factory=list)
    is_whole: bool = False


def all_text(pack: Pack) -> Iterator[Wording]:
    """A waiver's reason is for the designer, and is shown as typed."""
    yield from all_wording({section: value for section, value in vars(pack.game).items() if section != "waivers"})
    yield from chapters(pack)


def read_text(context: Context, words: Vocabularies, blocks: Blocks, found: list[Finding]) -> TextReport:
    """Keeps quiet about look-ups of what is missing because of something already `found`."""
    pack = context.pack
    missing = {finding.place.keys for finding in found if finding.code == "missing-figure"}
    if pack.derived and has_errors(found):
        missing.add(("derived",))
    report = _TextReader(replace(pack, lost=pack.lost | missing) if missing else pack, words, blocks).read()
    report.is_whole = not (report.findings or pack.lost)
    return report


class _TextReader:
    def __init__(self, pack: Pack, words: Vocabularies, blocks: Blocks) -> None:
        self._pack = pack
        self._words = words
        self._report = TextReport()
        self._filler = Filler(pack, self._report.findings)
        self._blocks = blocks
        # What the ids that each block takes must name.
        self._takes = {"markers": words.marker, "card_rules": words.card, "scenarios": words.scenario}
        self._takes |= dict.fromkeys(("rulings", "ruling_list"), words.ruling)
        self._takes |= dict.fromkeys(("roster", "roster_table", "counter_key"), words.group)
        self._takes |= dict.fromkeys(("rules", "briefs", "rolls"), words.rule)

    def read(self) -> TextReport:
        game, report = self._pack.game, self._report
        for text in all_text(self._pack):
            match text.place.keys:
                case ("cards", *_) | ("records" | "maps", _, "blocks", *_):
                    pass  # These may use `each`, so they are read below.
                case _:
                    self._fill(text, None)
        for record in game.records.values():
            self._card_blocks(record.blocks, None)
        for board in game.maps.values():
            self._card_blocks(board.blocks, None)
        for card in game.cards.values():
            if card.side and "{{" not in card.side:
                report.references.append((Located(card.side.lower(), card.side.place), self._words.side))
            for each in self._first_item(card.each, None):
                self._fill((card.title, card.subtitle, card.side, card.back), each)
                self._card_blocks(card.blocks, each)
        report.findings += read_faces(self._pack, self._filler.lookups)
        report.quoted |= self._filler.lookups.used
        report.terms = self._filler.terms_used
        return report

    def _card_blocks(self, blocks: Iterable[CardBlock], each: Any) -> None:
        for block in blocks:
            if block.table:
                self._fill(block.table.head, each)
            for item in self._first_item(block.each, each):
                self._fill(block.table.rows if block.table else block, item)

    def _first_item(self, path: Located | None, each: Any) -> list[Any]:
        """One item shows up a misspelled look-up. The rest are filled in when the card is drawn."""
        if path is not None:
            self._report.quoted.add(tuple(path.split(".")))
        return self._filler.repeats(path, each)[:1]

    def _fill(self, value: object, each: Any) -> None:
        for text in all_wording(value):
            if "{" in text or "[[" in text:
                for insert in self._filler.fill(text, each).inserts:
                    if isinstance(insert.value, Call):
                        self._call(insert.value, insert.place)

    def _call(self, call: Call, place: Place) -> None:
        try:
            find_block(self._blocks, call)
        except BadLookup as problem:
            # An add-on system brings its blocks, and is not there if its section has an error.
            if not (self._pack.is_lost("ratings") or self._pack.is_lost("campaign")):
                self._report.findings.append(error(problem.code, place, problem.message, problem.hint))
            return
        if (vocabulary := self._takes.get(call.name)) is None:
            return
        for id_ in filter(None, call.arguments):
            if id_ not in vocabulary.known and is_borrowed(self._pack, place):
                self._report.findings.append(passage_left_out(place, f"no {vocabulary.what} is called '{id_}'"))
            else:
                self._report.references.append((Located(id_, place), vocabulary))
