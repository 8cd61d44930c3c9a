"""A text of either version -> its passages as a player reads them: figures filled in, and no markup."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from generator.base.findings import PackError, Place
from generator.compose.booklet.passages import A_PICTURE, Passage
from generator.compose.text.prose import Prose
from generator.graphics.document import Block, Heading, Paragraph, Picture, TextTable, flatten, plain, rich, texts
from generator.pack.lookups import Call
from generator.pack.nodes import Wording
from generator.pack.pack import Pack
from generator.pack.texts import all_wording
from generator.workflows.changes.differences import Keys, Values
from generator.workflows.changes.redrawn import remade

# Any page but the cover, which errata treat apart.
_PAGE = 2


class Printer:
    def __init__(self, old: Pack | Values, new: Pack) -> None:
        self._version = old
        self._new = Prose(new, [])

    @cached_property
    def _old(self) -> Prose:
        """If the old game cannot be made again, its texts are read with the new figures."""
        return remade(self._version, self._new.pack, lambda pack: Prose(pack, [])) or self._new

    def passages(self, keys: Keys, value: Any, *, is_old: bool = False) -> list[Passage]:
        """Of the value that stands at these keys. A name or a figure has none."""
        if not isinstance(value, str | list):
            return []
        prose = self._old if is_old else self._new
        modeled = _at(prose.game, keys)
        if isinstance(value, list):
            written = [] if is_old and prose is self._new else all_wording(modeled)
        else:
            # A chapter is not in the model, and a row of a table has its name in `keys`.
            is_prose = isinstance(modeled, Wording) or keys[0] == "booklet" or keys[-1] == "text"
            written = [Wording(value, prose.pack.where(*keys))] if is_prose else []
        card = prose.game.cards.get(keys[1]) if keys[0] == "cards" and keys[1:] else None
        each = next(iter(prose.repeats(card.each if card else None)), None)
        try:
            return list(_passages([block for text in written for block in prose.page(text, each, _by_name)]))
        except PackError:
            return []


def _at(value: Any, keys: Keys) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else getattr(value, "__dict__", {}).get(key)
    return value


def _by_name(call: Call, _place: Place) -> list[Block]:
    """What a named block holds is told where that changes."""
    of = f" of {', '.join(call.arguments)}" if call.arguments else ""
    return [Paragraph(rich(f"(the {call.name}{of})".replace("_", " ")))]


def _passages(blocks: list[Block]) -> Iterator[Passage]:
    heading = ""
    for block in flatten(blocks):
        lines = [plain(text) for text in texts(block)]
        if isinstance(block, TextTable):
            rows = ([cell for cell in row if not isinstance(cell, Picture)] for row in (block.head, *block.rows))
            lines = [" | ".join(map(plain, row)) for row in rows]
        elif isinstance(block, Picture):
            lines = [A_PICTURE]
        elif isinstance(block, Heading):
            heading = plain(block.text)
        for line in filter(str.strip, lines):
            yield Passage(_PAGE, heading, " ".join(line.split()), block.level if isinstance(block, Heading) else 0)
