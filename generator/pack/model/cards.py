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
    """The headings, as a list of cells."""
    rows: tuple[tuple[Cell, ...], ...]
    """The rows, each a list of cells."""


class TrackBlock(Model):
    """Numbered spaces, each large enough for a counter."""

    name: Prose
    """What it is called."""
    first: Prose
    """The first space's number."""
    last: Prose
    """The last space's number. More than 25 spaces are drawn smaller, so that 0 to 40 fits even a poker card."""
    text: Prose | None = None
    """A note with it."""


class BoxesBlock(Model):
    """Boxes to tick."""

    name: Prose | None = None
    """What they are called."""
    count: Prose | None = None
    """How many, in groups of five."""
    labels: Several[Prose] = ()
    """In place of `count`, a label for each box."""


class BlanksBlock(Model):
    """Room to write."""

    labels: Several[Prose]
    """A line to write on for each."""
    rows: Annotated[int, whole(1, 100)] | None = None
    """Makes it a ledger of so many rows, with the labels as its columns."""


class CardBlock(Model):
    """One part of a card. It has one of these keys, and perhaps `each`."""

    heading: Prose | None = None
    """A heading."""
    text: Prose | None = None
    """Text, which may call named blocks."""
    table: TableBlock | None = None
    """A table."""
    track: TrackBlock | None = None
    """Numbered spaces, each large enough for a counter."""
    boxes: BoxesBlock | None = None
    """Boxes to tick."""
    blanks: BlanksBlock | None = None
    """Room to write."""
    each: Ref | None = None
    """A path such as `units`. The block repeats for each entry there; in a table, the rows do."""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if len(self.model_fields_set - {"each"}) != 1:
            hint = "start each heading, text, table, track, boxes or blanks with its own '-'"
            raise refuse("a block is exactly one thing", hint)
        return self


class CardBack(Model):
    """A title and a picture on a ground of one color."""

    title: Prose | None = None
    """The words on the back."""
    art: Ref | None = None
    """The picture on the back."""
    color: Color | None = None
    """The color of the back."""


class Corners(Model):
    """The stat to show in each corner of a card."""

    top_left: Ref | None = None
    """The stat in that corner."""
    top_right: Ref | None = None
    """The stat in that corner."""
    bottom_left: Ref | None = None
    """The stat in that corner."""
    bottom_right: Ref | None = None
    """The stat in that corner."""


class Card(Entry, WithOwnStats):
    """An event, an aid or a form."""

    __pydantic_extra__: dict[str, CardValue] = Field(init=False)

    title: Prose
    """Its heading."""
    subtitle: Prose | None = None
    """A line under the title."""
    blocks: Several[CardBlock] = ()
    """What is on it, in order."""
    side: Prose | None = None
    """The side that it belongs to, whose color its header takes."""
    art: Ref | None = None
    """An illustration, if there is room, on a card that has only words or causes a condition. Else an emblem."""
    each: Ref | None = None
    """A path such as `units`. The card repeats for each entry there, and its text can look up `each.name`."""
    copies: Annotated[int, whole(0, limits.CARDS, "cards")] = 1
    """How many to print."""
    used_up: Flag = False
    """`true` multiplies that by `--copies`."""
    base_game: Flag = False
    """`true` makes it a base-game aid, which `share` leaves out."""
    order: Count = 0
    """Lower ones print first."""
    size: Annotated[str, setting("card_size", "poker, bridge, tarot or 2.5x3.5in")] | None = None
    """A size for this card alone, as for `--card-size`."""
    back: CardBack | None = None
    """Its back."""
    corners: Corners | None = None
    """The stats to show in its corners."""
