"""Player aids and forms: cards made of blocks."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from generator.base import limits
from generator.pack.model.base import Entry, Model, Several
from generator.pack.model.stats import CardValue, WithOwnStats
from generator.pack.parsed import refuse, setting, whole
from generator.pack.scalars import Cell, Color, Count, Flag, Prose, Ref


class TableBlock(Model):
    """A table typed out cell by cell."""

    head: tuple[Cell, ...] = ()
    rows: tuple[tuple[Cell, ...], ...]


class TrackBlock(Model):
    """Numbered spaces, each large enough for a counter."""

    name: Prose
    first: Prose
    last: Prose
    text: Prose | None = None


class BoxesBlock(Model):
    """Boxes to tick: `count` of them in fives, or one for each of `labels`."""

    name: Prose | None = None
    count: Prose | None = None
    labels: Several[Prose] = ()


class BlanksBlock(Model):
    """Room to write: a line for each label, or with `rows` a ledger with the labels as columns."""

    labels: Several[Prose]
    rows: Annotated[int, whole(1, 100)] | None = None


class CardBlock(Model):
    """One of these keys. `each` repeats the block for everything at a look-up path."""

    heading: Prose | None = None
    text: Prose | None = None
    table: TableBlock | None = None
    track: TrackBlock | None = None
    boxes: BoxesBlock | None = None
    blanks: BlanksBlock | None = None
    each: Ref | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if len(self.model_fields_set - {"each"}) != 1:
            hint = "start each heading, text, table, track, boxes or blanks with its own '-'"
            raise refuse("a block is exactly one thing", hint)
        return self


class CardBack(Model):
    """A title and a picture on a ground of one color."""

    title: Prose | None = None
    art: Ref | None = None
    color: Color | None = None


class Corners(Model):
    """The stat to show in each corner of a card."""

    top_left: Ref | None = None
    top_right: Ref | None = None
    bottom_left: Ref | None = None
    bottom_right: Ref | None = None


class Card(Entry, WithOwnStats):
    """An event, an aid or a form. `each` repeats it; `used_up` makes it follow --copies."""

    __pydantic_extra__: dict[str, CardValue] = Field(init=False)

    title: Prose
    subtitle: Prose | None = None
    blocks: Several[CardBlock] = ()
    side: Prose | None = None
    art: Ref | None = None
    each: Ref | None = None
    copies: Annotated[int, whole(0, limits.CARDS, "cards")] = 1
    used_up: Flag = False
    base_game: Flag = False
    order: Count = 0
    size: Annotated[str, setting("card_size", "poker, bridge, tarot or 2.5x3.5in")] | None = None
    back: CardBack | None = None
    corners: Corners | None = None
