"""The blocks of a card in the pack -> blocks of a document."""

from collections.abc import Iterable
from typing import Any

from generator.base import limits
from generator.base.findings import Located, PackError, error
from generator.compose.text.writer import Writer
from generator.graphics.document import Blanks, Block, Boxes, Heading, Spaces, Table
from generator.pack.lookups import BadLookup, LostLookup
from generator.pack.model import CardBlock
from generator.pack.model.cards import BoxesBlock, TableBlock, TrackBlock


def repeats(writer: Writer, path: Located | None, each: Any = None) -> list[Any]:
    """What `each` stands for in turn. Without a path, that is whatever it stood for already."""
    if path is None:
        return [each]
    try:
        return writer.filler.lookups.items(path, each)
    except BadLookup as problem:
        writer.findings.append(error(problem.code, path.place, problem.message, problem.hint))
    except LostLookup:
        pass
    return []


def card_blocks(writer: Writer, written: Iterable[CardBlock], each: Any = None) -> list[Block]:
    blocks: list[Block] = []
    for block in written:
        items = repeats(writer, block.each, each)
        if block.table:
            blocks.append(_table(writer, block.table, items, each))
        else:
            blocks += [part for item in items for part in _block(writer, block, item)]
    return blocks


def _block(writer: Writer, block: CardBlock, each: Any) -> list[Block]:
    if block.heading:
        return [Heading(writer.inline(block.heading, each), 3)]
    if block.text:
        return writer.page(block.text, each)
    if block.track:
        return _track(writer, block.track, each)
    if block.boxes:
        return _boxes(writer, block.boxes, each)
    if block.blanks:
        return [Blanks([writer.inline(label, each) for label in block.blanks.labels], block.blanks.rows or 0)]
    return []


def _table(writer: Writer, table: TableBlock, items: list[Any], each: Any) -> Table:
    """With `each`, the rows repeat under one head."""
    width = len(table.head) or max(map(len, table.rows), default=0)
    for row in table.rows:
        if row and len(row) != width:
            message = f"this row has {len(row)} cells, and its table has {width} columns"
            writer.findings.append(error("table-row", row[0].place, message, "quote a cell that has a comma"))
    rows = [[writer.inline(cell, item) for cell in row] for item in items for row in table.rows if len(row) == width]
    return Table([writer.inline(cell, each) for cell in table.head], rows)


def _within_limit(writer: Writer, count: int, written: Located) -> int:
    if count > limits.TRACK_BOXES:
        raise PackError(limits.over_limit(written.place, f"{count:,} is too many", f"{limits.TRACK_BOXES:,} boxes"))
    writer.filler.spend(10 * count, written.place)
    return count


def _track(writer: Writer, track: TrackBlock, each: Any) -> list[Block]:
    first, last = writer.whole_number(track.first, each), writer.whole_number(track.last, each)
    _within_limit(writer, abs(last - first) + 1, track.last)
    step = 1 if last >= first else -1
    heading = Heading(writer.inline(track.name, each), 3, aside=writer.inline(track.text, each))
    return [heading, Spaces([str(number) for number in range(first, last + step, step)])]


def _boxes(writer: Writer, boxes: BoxesBlock, each: Any) -> list[Block]:
    count = _within_limit(writer, max(0, writer.whole_number(boxes.count, each)), boxes.count) if boxes.count else 0
    labels = [writer.inline(label, each) for label in boxes.labels]
    heading = [Heading(writer.inline(boxes.name, each), 3)] if boxes.name else []
    return [*heading, Boxes(count, labels)]
