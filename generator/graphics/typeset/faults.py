"""Text that does not fit or cannot be set -> a finding at the place where it can be mended."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from generator.base.findings import Finding, Located, Place, errors_in, warning
from generator.graphics.document import Run


@dataclass
class Faults:
    """`home` stands in for text that has no place, and is among the author's own files.

    `fonts` is where fonts other than the stock ones were chosen. `written` is all text that could be quoted.
    """

    findings: list[Finding]
    home: Place
    fonts: Place | None = None
    written: Iterable[Located] = ()

    def _is_own(self, place: Place | None) -> bool:
        return place is not None and place.source.root == self.home.source.root

    @contextmanager
    def trial(self) -> Iterator[list[Finding]]:
        """Keeps what is found in a trial layout out of the report, and hands it over afterward."""
        reported = len(self.findings)
        found: list[Finding] = []
        yield found
        found += self.findings[reported:]
        self.findings[reported:] = errors_in(found)

    @contextmanager
    def measuring(self) -> Iterator[None]:
        """For matter that will be set again. Only overflow is dropped, since a picture or font is checked just once."""
        with self.trial() as found:
            yield
        self.findings += (finding for finding in found if finding.code != "overflow")

    def blame(self, runs: Iterable[Run]) -> Place | None:
        """Where to shorten text that is too long: its longest part, and one that the author wrote if there is any."""
        parts = [(self._is_own(run.place), len(run.text), run.place) for run in runs if run.place]
        return max(parts, key=lambda part: part[:2])[2] if parts else None

    def overflow(self, place: Place | None, message: str, hint: str = "shorten it") -> None:
        """bagkit's own words, and inherited ones, fit until the author brings a wider font."""
        if self.fonts and not self._is_own(place) and (place is None or self._is_own(self.fonts)):
            place, hint = self.fonts, "use a narrower font"
        self.findings.append(warning("overflow", place or self.home, message, hint))

    def at_letter(self, code: str, letter: str, place: Place | None, message: str, hint: str) -> None:
        where = place and place.find(letter)
        if not (where and where.source.text.startswith(letter, where.offset)):
            # It came by a look-up, or in a sentence that bagkit wrote.
            where = self.uses.get(letter, place or self.home).find(letter)
        self.findings.append(warning(code, where, message, hint))

    @cached_property
    def uses(self) -> dict[str, Place]:
        """A place where each letter is written."""
        return {letter: text.place for text in self.written for letter in set(text)}
