"""An entry's text -> its words as a player reads them, for whatever is not a page of the kit."""

from generator.compose.text.writer import Writer
from generator.graphics.document import Rich, flatten, plain, texts
from generator.pack.nodes import Wording


def paragraphs(writer: Writer, text: Wording | None) -> list[Rich]:
    return [words for block in flatten(writer.prose(text)) for words in texts(block) if words]


def one_line(writer: Writer, text: str) -> str:
    """Only a pack's own Wording has look-ups and markup."""
    return " ".join(map(plain, paragraphs(writer, text))) if isinstance(text, Wording) else text
