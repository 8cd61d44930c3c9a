"""What the booklet and the cards are written in: blocks of text, with no sizes or positions yet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.base.findings import Located, Place


class Run(NamedTuple):
    """Text in one font role. `tone` is ink, muted or accent. `place` is where to report a fault.

    Text with a `mark` stands between two small corners, and has an anchor of that name.
    A run with `art` prints that picture, as tall as the type. Its text stands in where there can be only words.
    """

    text: str
    font: str = "text"
    tone: str = "ink"
    link: str | None = None
    place: Place | None = None
    mark: str | None = None
    art: str | None = None
    is_struck: bool = False


Rich = tuple[Run, ...]


def run(text: object, font: str = "text", tone: str = "ink", link: str | None = None) -> Run:
    return Run(str(text), font, tone, link, text.place if isinstance(text, Located) else None)


def rich(*parts: object, font: str = "text", tone: str = "ink") -> Rich:
    """Joins runs, rich text and anything printable. Nothing here is read as markup."""
    runs: list[Run] = []
    for part in parts:
        if isinstance(part, Run):
            runs.append(part)
        elif type(part) is tuple:
            runs += part
        else:
            runs.append(run(part, font, tone))
    return tuple(runs)


def joined(separator: str, parts: Iterable[object]) -> Rich:
    return rich(*(rich(separator, part) for part in parts))[1:]


def plain(text: Rich) -> str:
    return "".join(f"~~{part.text}~~" if part.is_struck else part.text for part in text).replace("\xa0", " ")


@dataclass(frozen=True)
class Heading:
    """Levels 1 and 2 are bookmarks. `aside` follows in a quiet face. A link may use any of its `names`."""

    text: Rich
    level: int
    anchor: str | None = None
    aside: Rich = ()
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Paragraph:
    """A list item has a `depth`, and a `bullet` on its first paragraph.

    In a booklet, the page number of the anchor that it `cites` stands where a bullet would.
    One that `keeps_lines` shrinks before it wraps.
    """

    text: Rich
    bullet: str = ""
    depth: int = 0
    anchor: str | None = None
    keep_with_next: bool = False
    tight: bool = False
    cites: str | None = None
    names: tuple[str, ...] = ()
    keeps_lines: bool = False


@dataclass(frozen=True)
class Picture:
    """`kind` is art, counter, counter_key, terrain, setup, lesson or example; `subject` is a name or an id."""

    kind: str
    subject: str
    width: float | None = None


@dataclass(frozen=True)
class TextTable:
    """`align` has l, c or r for each column. Left out, columns of figures are centered.

    One that `is_key` explains the table before it, and stays on its page.
    """

    head: Sequence[Rich]
    rows: Sequence[Sequence[Rich | Picture]]
    align: str = ""
    is_key: bool = False


@dataclass(frozen=True)
class Listing:
    """Short entries, each after its label, in as many columns as there is room for.

    One that `is_kept_whole` stays on one page, with any list item that follows it.
    """

    entries: Sequence[tuple[str, Rich]]
    is_kept_whole: bool = False


@dataclass(frozen=True)
class Callout:
    """Set apart from the text around it, as rulings and quotations are."""

    blocks: "Sequence[Block]"


@dataclass(frozen=True)
class Beside:
    """A picture with blocks to its right. Where a spread has room, a `roomier` one takes its place."""

    picture: Picture
    blocks: "Sequence[Block]"
    roomier: "Beside | None" = None


@dataclass(frozen=True)
class Spaces:
    """A track of labeled spaces for a pointer. `notes`, if given, has small print for each. `name` is not printed."""

    labels: Sequence[str]
    notes: Sequence[Rich] = ()
    name: str = ""


@dataclass(frozen=True)
class Boxes:
    """Boxes to tick: `count` in fives, or one before each label. `name` is not printed, and says what they count."""

    count: int = 0
    labels: Sequence[Rich] = ()
    name: str = ""


@dataclass(frozen=True)
class Blanks:
    """A line to write on for each label or, with `rows`, a ledger with those columns."""

    labels: Sequence[Rich]
    rows: int = 0


@dataclass(frozen=True)
class Break:
    """`kind` is rule, page, or back_cover."""

    kind: str


@dataclass(frozen=True)
class Spread:
    """The blocks between one that `opens` and one that does not are best read without turning a page.

    It may be closed twice. What lies between the two is kept with the rest only if there is room.
    """

    opens: bool


Block = (
    Spread | Heading | Paragraph | Picture | TextTable | Listing | Callout | Beside | Spaces | Boxes | Blanks | Break
)


def table(head: Sequence[object], rows: Sequence[Sequence[object]], align: str = "") -> TextTable:
    """A table from cells that are rich text, pictures or anything printable."""
    cells = [[cell if isinstance(cell, Picture) else rich(cell) for cell in row] for row in rows]
    return TextTable([rich(cell) for cell in head], cells, align)


def flatten(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Callout | Beside):
            yield from flatten(block.blocks)


def texts(block: Block) -> Iterator[Rich]:
    """A block's own text, without that of the blocks inside it."""
    if isinstance(block, Heading):
        yield from (block.text, block.aside)
    elif isinstance(block, Paragraph):
        yield block.text
    elif isinstance(block, TextTable):
        yield from (cell for row in (block.head, *block.rows) for cell in row if not isinstance(cell, Picture))
    elif isinstance(block, Listing):
        yield from (rich(label, " ", text) for label, text in block.entries)
    elif isinstance(block, Boxes | Blanks):
        yield from block.labels
    elif isinstance(block, Spaces):
        yield from block.notes


def with_runs(block: Block, change: Callable[[Run], Run]) -> Block:
    """A copy with each run of its headings, paragraphs and tables changed."""

    def changed(text: Rich) -> Rich:
        return tuple(map(change, text))

    if isinstance(block, Heading | Paragraph):
        return replace(block, text=changed(block.text))
    if isinstance(block, Callout | Beside):
        return replace(block, blocks=[with_runs(inner, change) for inner in block.blocks])
    if isinstance(block, TextTable):
        rows = [[cell if isinstance(cell, Picture) else changed(cell) for cell in row] for row in block.rows]
        return replace(block, head=[changed(cell) for cell in block.head], rows=rows)
    return block
