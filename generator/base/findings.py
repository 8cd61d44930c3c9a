"""The one located message type that every stage reports with."""

import re
from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from heapq import nsmallest
from itertools import accumulate, islice
from pathlib import Path
from typing import Literal, NamedTuple, Self

from generator.base.phrases import column_letters

Severity = Literal["error", "warning", "note"]
KeyPath = tuple[str | int, ...]
# These bound the work done for each finding, so that a file full of faults is still read in linear time.
_SEARCH_REACH = 20_000
_MOST_SPELLINGS = 10_000
_MOST_CHOICES = 20
_MOST_LETTERS = 80
_LEAST_LIKENESS = 60  # percent


@dataclass(frozen=True, eq=False, repr=False)
class Source:
    """One file of a pack. `name` is how findings call it; `root` is its pack's folder.

    In a spreadsheet, lines and columns count cells, and `sheet` is the sheet's name: empty if the file has just one.
    """

    name: str
    root: Path
    path: Path
    text: str = ""
    sheet: str | None = None

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines[:-1])]


class Place(NamedTuple):
    """A spot in a file, counted from 1, and the keys that lead to the value there."""

    source: Source
    line: int = 1
    column: int = 1
    keys: KeyPath = ()

    @property
    def source_line(self) -> str:
        lines = self.source.lines
        return lines[self.line - 1] if self.line <= len(lines) else ""

    @property
    def offset(self) -> int:
        starts = self.source.line_starts
        return starts[min(self.line, len(starts)) - 1] + self.column - 1

    @property
    def cell(self) -> str | None:
        return None if self.source.sheet is None else f"{column_letters(self.column)}{self.line}"

    def moved_to(self, offset: int) -> "Place":
        line = bisect(self.source.line_starts, offset)
        return Place(self.source, line, offset - self.source.line_starts[line - 1] + 1, self.keys)

    def find(self, snippet: str, reach: int = _SEARCH_REACH) -> "Place":
        """The first `snippet` at or after this place: the way to point inside a long text."""
        found = self.source.text.find(snippet.split("\n")[0], self.offset, self.offset + reach)
        return self if found < 0 else self.moved_to(found)


class Located(str):
    """Text that knows where it was written."""

    place: Place

    def __new__(cls, text: str, place: Place) -> Self:
        self = super().__new__(cls, text)
        self.place = place
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[str, Place]]:
        return type(self), (str(self), self.place)


class Misspelling(NamedTuple):
    typed: str
    meant: str


@dataclass(frozen=True)
class Finding:
    """Something wrong with a pack: a stable code, where it is, what it is and what to do."""

    code: str
    severity: Severity
    place: Place
    message: str
    hint: str
    misspelling: Misspelling | None = None

    @property
    def file(self) -> str:
        return self.place.source.name

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column

    @property
    def full_message(self) -> str:
        """With the cell, since nobody finds one by its line and column."""
        sheet, cell = self.place.source.sheet, self.place.cell
        if cell is None:
            return self.message
        return f"sheet '{sheet}', cell {cell}: {self.message}" if sheet else f"cell {cell}: {self.message}"

    def as_json(self) -> dict[str, str | int]:
        keys = ("code", "severity", "file", "line", "column", "message", "hint")
        return {key: getattr(self, key) for key in keys} | {"message": self.full_message}

    def __repr__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.full_message} [{self.code}]"


class BagkitError(Exception):
    """A job cannot be done, for a reason that the user can mend."""


class PackError(BagkitError):
    """A pack has errors. `findings` holds them, with any warnings."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__("\n".join(map(repr, findings)))
        self.findings = findings


def error(code: str, place: Place, message: str, hint: str) -> Finding:
    return Finding(code, "error", place, message, hint, misspelling_in(hint))


def warning(code: str, place: Place, message: str, hint: str) -> Finding:
    return Finding(code, "warning", place, message, hint)


def errors_in(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity == "error"]


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def by_place(findings: Iterable[Finding]) -> list[Finding]:
    """By file and line, each once: text printed in three places still has one fault."""
    unique = {(f.file, f.line, f.column, f.code, f.full_message): f for f in findings}
    return [unique[key] for key in sorted(unique)]


def nearest(word: str, known: Iterable[str]) -> str | None:
    from rapidfuzz import fuzz, process  # Only a pack with a fault waits for this to load.

    start, names = word[:_MOST_LETTERS], list(islice(known, _MOST_SPELLINGS))
    close = process.extract(start, names, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS, limit=20)
    # Swapped letters are the likeliest slip of all, though they score lower than a missing one.
    ranked = [(sorted(name) == sorted(word), score, name) for name, score, _ in close if _is_near(start, name)]
    return max(ranked)[-1] if ranked else None


def _is_near(word: str, name: str) -> bool:
    """A slip for every three letters, or a word cut short or added to. Sharing an ending is not enough."""
    from rapidfuzz.distance import OSA

    shorter, longer = sorted((word, name[:_MOST_LETTERS]), key=len)
    is_part = longer.startswith(shorter) or shorter in re.split("[_ .-]", longer, maxsplit=1)
    return is_part or sorted(word) == sorted(name) or OSA.distance(shorter, longer) <= max(1, len(longer) // 3)


class DidYouMean(str):
    """A hint that offers another spelling."""

    misspelling: Misspelling


def misspelling_in(hint: str) -> Misspelling | None:
    return hint.misspelling if isinstance(hint, DidYouMean) else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for a name that is not among `known`: the nearest spelling, or else the choices."""
    names = list(islice(known, _MOST_SPELLINGS))
    if meant := nearest(word, names):
        hint = DidYouMean(f"did you mean '{meant}'?")
        hint.misspelling = Misspelling(word, meant)
        return hint
    choices = ", ".join(name[:_MOST_LETTERS] for name in nsmallest(_MOST_CHOICES, names))
    if len(names) > _MOST_CHOICES:
        choices += ", ..."
    return f"choose from: {choices}" if names else "define it first, or take it out"
