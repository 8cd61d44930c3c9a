"""The one located message type that every stage reports with."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from heapq import nsmallest
from itertools import accumulate, chain, islice
from pathlib import Path
from typing import Literal, NamedTuple, Self

Severity = Literal["error", "warning", "note"]
KeyPath = tuple[str | int, ...]
# These bound the work done for each finding, so that a file full of faults is still read in linear time.
_SEARCH_REACH = 20_000
_MOST_SPELLINGS = 500
_ID_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_-"


@dataclass(frozen=True, eq=False, repr=False)
class Source:
    """One file of a pack. `name` is how findings call it; `root` is its pack's folder."""

    name: str
    root: Path
    path: Path
    text: str = ""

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

    def moved_to(self, offset: int) -> "Place":
        line = bisect(self.source.line_starts, offset)
        return Place(self.source, line, offset - self.source.line_starts[line - 1] + 1, self.keys)

    def find(self, snippet: str) -> "Place":
        """The first `snippet` at or after this place: the way to point inside a long text."""
        found = self.source.text.find(snippet.split("\n")[0], self.offset, self.offset + _SEARCH_REACH)
        return self if found < 0 else self.moved_to(found)


class Located(str):
    """Text that knows where it was written."""

    place: Place

    def __new__(cls, text: str, place: Place) -> Self:
        self = super().__new__(cls, text)
        self.place = place
        return self


@dataclass(frozen=True)
class Finding:
    """Something wrong with a pack: a stable code, where it is, what it is and what to do."""

    code: str
    severity: Severity
    place: Place
    message: str
    hint: str

    @property
    def file(self) -> str:
        return self.place.source.name

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column

    def as_json(self) -> dict[str, str | int]:
        keys = ("code", "severity", "file", "line", "column", "message", "hint")
        return {key: getattr(self, key) for key in keys}

    def __repr__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message} [{self.code}]"


class BagkitError(Exception):
    """A job cannot be done, for a reason that the user can mend."""


class PackError(BagkitError):
    """A pack has errors. `findings` holds them, with any warnings."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__("\n".join(map(repr, findings)))
        self.findings = findings


def error(code: str, place: Place, message: str, hint: str) -> Finding:
    return Finding(code, "error", place, message, hint)


def warning(code: str, place: Place, message: str, hint: str) -> Finding:
    return Finding(code, "warning", place, message, hint)


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """By file and line, each once: text printed in three places still has one fault."""
    unique = {(f.file, f.line, f.column, f.code, f.message): f for f in findings}
    return [unique[key] for key in sorted(unique)]


def nearest(word: str, known: Iterable[str]) -> str | None:
    word = word[:80]
    if isinstance(known, Mapping | Set) and len(known) > _MOST_SPELLINGS:
        known = chain(sorted({name for name in _one_slip_away(word) if name in known}), known)
    letters = set(word)
    # Comparing sets of letters is far quicker than comparing spellings, so it draws up a short list.
    likely = nsmallest(20, islice(known, _MOST_SPELLINGS), key=lambda name: (len(letters ^ set(name[:80])), name))
    matches = get_close_matches(word, likely, n=1)
    return matches[0] if matches else None


def _one_slip_away(word: str) -> Iterator[str]:
    for head, tail in ((word[:index], word[index:]) for index in range(len(word) + 1)):
        yield from (head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:])
        yield from (head + letter + rest for letter in _ID_LETTERS for rest in (tail, tail[1:]))


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for a name that is not among `known`: the nearest spelling, or else the choices."""
    choices = sorted(islice(known, _MOST_SPELLINGS))
    if match := nearest(word, known if isinstance(known, Mapping | Set) else choices):
        return f"did you mean '{match}'?"
    if not choices:
        return "define it first, or take it out"
    return "choose from: " + ", ".join(choice[:80] for choice in choices[:20]) + (", ..." if len(choices) > 20 else "")
