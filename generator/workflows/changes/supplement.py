"""Corrections -> the whole sections that they add, as the new booklet sets them, and the rest."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby
from typing import NamedTuple

from generator.compose.booklet.passages import Passage, passages_of
from generator.graphics.typeset.slices import Slice
from generator.workflows.changes.errata import Erratum


class Addition(NamedTuple):
    """A new unit, scenario or chapter, or several in a row. It belongs on this `page` of the old booklet."""

    page: int
    titles: list[str]
    slices: list[Slice]


class Corrections(NamedTuple):
    """The `additions` are for a supplement, and the `errata` for a slip."""

    additions: list[Addition]
    errata: list[Erratum]


def sort_out(errata: Sequence[Erratum], text: Sequence[Slice]) -> Corrections:
    """`text` is the new booklet's."""
    additions, rest = [], []
    finder = _Finder(text) if any(e.new and e.new.level and not e.old for e in errata) else None
    for _, group in groupby(errata, lambda erratum: (erratum.at, erratum.old is None)):
        run = list(group)
        added = list(dropwhile(lambda passage: not passage.level, (e.new for e in run if e.new and not e.old)))
        if finder and (slices := finder.whole_sections(added)):
            top = min(passage.level for passage in added if passage.level)
            additions.append(Addition(run[0].page, [passage.text for passage in added if passage.level == top], slices))
            run = run[: -len(added)]
        rest += run
    return Corrections(additions, rest)


def _words(passage: Passage) -> tuple[str, int]:
    """Not a picture's hash, which follows the settings."""
    return passage.text, passage.level


class _Finder:
    def __init__(self, text: Sequence[Slice]) -> None:
        self._text = text
        self._words: list[tuple[str, int]] = []
        # The slice that starts with each heading, by the heading's index among the words.
        self._headings: dict[int, int] = {}
        for index, part in enumerate(text):
            passages = list(passages_of([[part]]))
            if passages and passages[0].level:
                self._headings[len(self._words)] = index
            self._words += map(_words, passages)
        self._headings[len(self._words)] = len(text)

    def whole_sections(self, passages: list[Passage]) -> list[Slice]:
        """None, unless they run from one heading to another. Page numbers would be those of the wrong booklet."""
        slices = next(self._matches(list(map(_words, passages))), ()) if len(passages) > 1 else ()
        if any(part.cites for part in slices):
            return []
        return [part._replace(facing=0, new_page=False) for part in slices]

    def _matches(self, words: list[tuple[str, int]]) -> Iterator[Sequence[Slice]]:
        for start, first in self._headings.items():
            end = start + len(words)
            if end in self._headings and self._words[start:end] == words:
                yield self._text[first : self._headings[end]]
