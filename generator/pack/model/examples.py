"""Examples of play: a position, and the orders and dice that are played from it."""

from typing import Annotated

from pydantic import Field

from generator.pack.model.base import Entry, IdKey, Model, RefKey, Several
from generator.pack.parsed import keyword
from generator.pack.scalars import Count, Flag, HexValue, Name, Positive, Prose, Ref


class ExamplePiece(Model):
    """A counter `at` a hex or `in` a carrier. Its `unit` is its key unless given. `boxes` are those left to move on.

    In a classic game it is on a `step`, of which 2 is its back.
    """

    unit: Ref | None = None
    side: Ref | None = None
    at: HexValue | None = None
    in_: Ref | None = Field(None, alias="in")
    squads: Positive | None = None
    boxes: Count | None = None
    step: Positive | None = None


class ExampleStep(Model):
    """One order, its dice, and what the text relies on. A `diagram` shows all that happened since the last one.

    In a classic game it also has the choices in an attack: `cards`, `column`, who is to `lose` a step, and so on.
    """

    move: Ref | None = None
    load: Ref | None = None
    unload: Ref | None = None
    ram: Ref | None = None
    attack: Several[Ref] = ()
    use: Ref | None = None
    rally: Ref | None = None
    restore: Ref | None = None
    end: Annotated[str, keyword("phase", "turn")] | None = None
    to: HexValue | None = None
    target: Ref | None = None
    targets: Several[Ref] = ()
    rule: Ref | None = None
    cards: Several[Ref] = ()
    column: Name | None = None
    lose: Several[Ref] = ()
    retreat: dict[RefKey, HexValue] = {}
    advance: Several[Ref] = ()
    dice: Several[Positive] = ()
    expect: dict[RefKey, Ref] = {}
    text: Prose | None = None
    diagram: Flag = False


class Example(Entry):
    """Played on the map and by the rules of `scenario`, from the start of the turn of the side `first`."""

    name: Name
    scenario: Ref
    first: Ref
    text: Prose | None = None
    pieces: dict[IdKey, ExamplePiece]
    steps: Several[ExampleStep]
