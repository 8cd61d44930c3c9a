"""Typeset pages -> all that they say, in order, as plain text."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.graphics.document import Rich, plain
from generator.graphics.typeset.slices import PICTURE, Slice

COVER, A_PICTURE = "Cover", "[picture]"


class Passage(NamedTuple):
    """A paragraph or table row, a heading of some `level`, or a `picture`'s kind, subject and hash.

    `heading` is the one above it, or itself. `printed` has its words, where an earlier release put it otherwise.
    """

    page: int
    heading: str
    text: str
    level: int = 0
    picture: str = ""
    printed: str = ""

    @property
    def meaning(self) -> tuple[str, int, str]:
        return self.text, self.level, self.picture

    @property
    def as_read(self) -> str:
        return self.printed or self.text


def cover_passages(texts: Sequence[Rich], picture: str) -> list[Passage]:
    lines = (" ".join(plain(text).split()) for text in texts)
    return [*(Passage(1, COVER, line) for line in lines if line), Passage(1, COVER, A_PICTURE, picture=picture)]


def passages_of(pages: Sequence[Sequence[Slice]]) -> Iterator[Passage]:
    """Of the pages after the cover."""
    heading = ""
    for number, page in enumerate(pages, 2):
        for level, words in (passage for part in page for passage in part.words):
            if words.startswith(PICTURE):
                yield Passage(number, heading, A_PICTURE, picture=words.removeprefix(PICTURE))
            elif text := " ".join(words.split()):
                heading = text if level else heading
                yield Passage(number, heading, text, level)
