"""Examples of play: a position, and the orders and dice that are played from it."""

from typing import Annotated

from pydantic import Field

from generator.pack.model.base import Entry, IdKey, Model, RefKey, Several
from generator.pack.parsed import keyword
from generator.pack.scalars import Count, Flag, HexValue, Name, Positive, Prose, Ref


class ExamplePiece(Model):
    """A counter in the starting position."""

    unit: Ref | None = None
    """The unit's id. Left out, it is the piece's own key."""
    side: Ref | None = None
    """The side that it fights for."""
    at: HexValue | None = None
    """Its hex."""
    in_: Ref | None = Field(None, alias="in")
    """In place of `at`, the piece that carries it."""
    squads: Positive | None = None
    """For infantry, its squads."""
    boxes: Count | None = None
    """For a big unit, the boxes left on its track."""
    step: Positive | None = None
    """In a classic game, the step that it is on. 2 is its back."""


class ExampleStep(Model):
    """One order, its dice, and what the text relies on."""

    move: Ref | None = None
    """This piece goes `to` a hex."""
    load: Ref | None = None
    """This piece boards the `target`."""
    unload: Ref | None = None
    """This piece gets out, and goes `to` a hex."""
    ram: Ref | None = None
    """This piece rams the `target`, by a `rule` if one is given."""
    attack: Several[Ref] = ()
    """These pieces, or `piece.system`s, attack the `target`. That ends movement."""
    use: Ref | None = None
    """This piece uses a `rule`, on a `target` if it takes one."""
    rally: Ref | None = None
    """In a classic game, this piece tries to rally."""
    restore: Ref | None = None
    """In a classic game, this piece takes a replacement step."""
    end: Annotated[str, keyword("phase", "turn")] | None = None
    """Ends the `phase` or the `turn`."""
    to: HexValue | None = None
    """The hex to go to."""
    target: Ref | None = None
    """A piece, or a part of one, such as `mark_iii.track`."""
    targets: Several[Ref] = ()
    """In a classic game, in place of `target`, a piece in each of several hexes."""
    rule: Ref | None = None
    """A special rule's id."""
    cards: Several[Ref] = ()
    """In a classic game, the cards that either side plays for this attack. Alone, those played as the turn begins."""
    column: Name | None = None
    """With `may_lower_odds`, the column to roll on."""
    lose: Several[Ref] = ()
    """In a classic game, the pieces that lose a step, in order, where their owner has a choice."""
    retreat: dict[RefKey, HexValue] = {}
    """By piece, the hex that its retreat or displacement ends in, where there is a choice."""
    advance: Several[Ref] = ()
    """The pieces that advance after the attack."""
    dice: Several[Positive] = ()
    """Every roll that the order calls for, in order."""
    expect: dict[RefKey, Ref] = {}
    """What the text relies on. A piece is a hex, `destroyed`, `disabled` or `aboard`. `piece.track`, `piece.system`,
    `piece.squads`, `piece.steps` and a marker lying on the map are numbers."""
    text: Prose | None = None
    """Your words."""
    diagram: Flag = False
    """`true` draws all that has happened since the last diagram."""


class Example(Entry):
    """A position, and the orders that are played from it."""

    name: Name
    """The chapter's title."""
    scenario: Ref
    """The scenario that gives the map and the rules."""
    first: Ref
    """The side whose turn begins."""
    text: Prose | None = None
    """The introduction."""
    pieces: dict[IdKey, ExamplePiece]
    """The starting position, by names of your own."""
    steps: Several[ExampleStep]
    """The orders, in turn."""
