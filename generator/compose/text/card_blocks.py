"""The blocks of a card in the pack -> blocks of a document."""

from collections.abc import Iterable
from typing import Any

from generator.base import limits
from generator.base.findings import Located, PackError, error
from generator.compose.text.prose import Prose
from generator.compose.text.scope import Scope
from generator.graphics.document import Blanks, Block, Boxes, Heading, Spaces, TextTable, plain
from generator.pack.model import CardBlock
from generator.pack.model.cards import BoxesBlock, TableBlock, TrackBlock


def card_blocks(scope: Scope, written: Iterable[CardBlock], each: Any = None) -> list[Block]:
    blocks: list[Block] = []
    for block in written:
        items = scope.prose.repeats(block.each, each)
        if block.table:
            blocks.append(_table(scope.prose, block.table, items, each))
        else:
            blocks += [part for item in items for part in _block(scope, block, item)]
    return blocks


def _block(scope: Scope, block: CardBlock, each: Any) -> list[Block]:
    if block.heading:
        return [Heading(scope.prose.inline(block.heading, each), 3)]
    if block.text:
        return scope.page(block.text, each)
    if block.track:
        return _track(scope.prose, block.track, each)
    if block.boxes:
        return _boxes(scope.prose, block.boxes, each)
    if block.blanks:
        return [Blanks([scope.prose.inline(label, each) for label in block.blanks.labels], block.blanks.rows or 0)]
    return []


def _table(prose: Prose, table: TableBlock, items: list[Any], each: Any) -> TextTable:
    """With `each`, the rows repeat under one head."""
    width = len(table.head) or max(map(len, table.rows), default=0)
    for row in table.rows:
        if row and len(row) != width:
            message = f"this row has {len(row)} cells, and its table has {width} columns"
            prose.findings.append(error("table-row", row[0].place, message, "quote a cell that has a comma"))
    rows = [[prose.inline(cell, item) for cell in row] for item in items for row in table.rows if len(row) == width]
    return TextTable([prose.inline(cell, each) for cell in table.head], rows)


def _within_limit(prose: Prose, count: int, written: Located) -> int:
    if count > limits.TRACK_BOXES:
        raise PackError(limits.over_limit(written.place, f"{count:,} is too many", f"{limits.TRACK_BOXES:,} boxes"))
    prose.spend(10 * count, written.place)
    return count


def _track(prose: Prose, track: TrackBlock, each: Any) -> list[Block]:
    if prose.is_borrowed(track.last.place) and not prose.inline(track.last, each):
        return []
    first, last = prose.whole_number(track.first, each), prose.whole_number(track.last, each)
    _within_limit(prose, abs(last - first) + 1, track.last)
    step = 1 if last >= first else -1
    name = prose.inline(track.name, each)
    spaces = Spaces([str(number) for number in range(first, last + step, step)], name=plain(name))
    return [Heading(name, 3, aside=prose.inline(track.text, each)), spaces]


def _boxes(prose: Prose, boxes: BoxesBlock, each: Any) -> list[Block]:
    count = _within_limit(prose, max(0, prose.whole_number(boxes.count, each)), boxes.count) if boxes.count else 0
    labels = [prose.inline(label, each) for label in boxes.labels]
    name = prose.inline(boxes.name, each)
    heading = [Heading(name, 3)] if boxes.name else []
    return [*heading, Boxes(count, labels, plain(name))]
