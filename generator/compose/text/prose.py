"""A pack's text -> words and blocks, with its look-ups filled in and its Markdown read."""

from functools import cached_property
from typing import Any

from generator.base.bundled import stock_art
from generator.base.findings import Finding, Place, error, suggest, warning
from generator.compose.text.cases import Cases, number_cases
from generator.compose.text.markdown import Expand, MarkdownReader
from generator.graphics.document import Block, Rich, Run, flatten, plain, texts
from generator.pack.assets import is_on_the_web
from generator.pack.fill import Filler
from generator.pack.nodes import Wording
from generator.pack.pack import Pack
from generator.pack.passages import is_borrowed


def mark_of(ruling: str) -> str:
    """The anchor on the words that a ruling explains."""
    return f"marked.{ruling}"


class Prose:
    """`marked` has the ids of the rulings whose marks have been read, in that order."""

    def __init__(self, pack: Pack, findings: list[Finding]) -> None:
        self.findings = findings
        self.marked: dict[str, None] = {}
        self.pack = pack
        self._filler = Filler(pack, findings)
        self.spend = self._filler.spend
        self.repeats = self._filler.repeats
        self.game = pack.game
        self.lookups = self._filler.lookups

    def page(self, text: Wording, each: Any = None, expand: Expand | None = None) -> list[Block]:
        """A chapter or a card's text, which may have large pictures and, with `expand`, named blocks."""
        return self._reader(text, each, expand, is_page=True).blocks()

    def blocks(self, text: Wording | None) -> list[Block]:
        """An entry's text. It may not call blocks, since blocks print it."""
        return self._reader(text).blocks() if text else []

    def inline(self, text: Wording | None, each: Any = None) -> Rich:
        return self._reader(text, each).inline() if text else ()

    def is_borrowed(self, place: Place) -> bool:
        return is_borrowed(self.pack, place)

    def whole_number(self, text: Wording, each: Any = None) -> int:
        written = plain(self.inline(text, each)).replace("−", "-").removeprefix("+")
        if written.removeprefix("-").isdecimal() and len(written) < 16:
            return int(written)
        if written:
            message = f"'{written[:40]}' is not a whole number"
            self.findings.append(error("bad-value", text.place, message, "write digits, or a look-up"))
        return 0

    def paragraphs(self, text: Wording | None) -> list[Rich]:
        """Its words as a player reads them, for whatever is not a page of the kit."""
        return [words for block in flatten(self.blocks(text)) for words in texts(block) if words]

    def one_line(self, text: str) -> str:
        """Only a pack's own Wording has look-ups and markup."""
        return " ".join(map(plain, self.paragraphs(text))) if isinstance(text, Wording) else text

    def _reader(
        self, text: Wording, each: Any = None, expand: Expand | None = None, *, is_page: bool = False
    ) -> MarkdownReader:
        filled = self._filler.fill(text, each)
        return MarkdownReader(filled, self, expand, is_page=is_page)

    def mark(self, style: Run, id_: str, place: Place) -> Run:
        """With no id, it is a sample of the mark."""
        rulings = self.game.rulings
        if id_ in rulings:
            self.marked[id_] = None
            return style._replace(mark=mark_of(id_), link=f"#rulings.{id_}")
        # A house rule may remove a ruling without rewording the texts that it inherits.
        if id_ and place.source.root == self.pack.root:
            self.findings.append(warning("broken-link", place, f"no ruling is called '{id_}'", suggest(id_, rulings)))
        return style._replace(mark=mark_of(""))

    @cached_property
    def cases(self) -> Cases:
        return number_cases(self.pack, self.findings)

    def has_chapter(self, name: str) -> bool:
        return name in self.pack.booklet

    def has_art(self, name: str, place: Place, *, is_needed: bool) -> bool:
        if name in self.pack.assets or name in stock_art():
            return True
        if is_on_the_web(name):
            message, hint = "this picture is on the web, so it is left out", "copy it into the pack, and give its path"
            self.findings.append(warning("missing-file", place, message, hint))
        elif not is_needed:
            message = f"'{name[:60]}' is no SVG, PNG, WebP or JPEG file in the pack, so it is left out"
            self.findings.append(warning("missing-file", place, message, "give its path, such as art/plan.png"))
        elif not self.pack.is_lost("files", name):
            hint = "write the picture as ![](art/name.png), with its path typed out"
            self.findings.append(error("missing-file", place, "this picture's file cannot be found", hint))
        return False
