"""Maps and scenarios."""

from typing import Annotated, Self

from pydantic import model_validator

from generator.base import limits
from generator.pack.model.base import ById, Entry, Model, RefKey, Several, Unordered
from generator.pack.model.roster import CounterCount
from generator.pack.parsed import keyword, refuse, whole
from generator.pack.scalars import Color, Count, Flag, HexsideValue, HexValue, Name, Positive, Prose, Ref, SpanValue

MapSide = Annotated[int, whole(1, limits.MAP_SIDE, "hexes each way")]
GOALS = ("destroy", "immobilize", "reach", "survive", "achieve", "collect")


class Terrain(Entry):
    """A barrier stops all but those it is `open_to`. `line` draws it along hexsides and routes, or a shore."""

    name: Name
    text: Prose | None = None
    art: Several[Ref] = ()
    color: Color | None = None
    line: Annotated[str, keyword("solid", "dashed", "road", "rail", "river", "shore")] = "solid"
    turn_art: Flag = False
    barrier: Flag = False
    open_to: Unordered[Ref] = ()


class Zone(Entry):
    """The `hexes` listed, plus those that meet all of `rows`, `columns` and `radius` from `around`."""

    name: Name | None = None
    rows: SpanValue | None = None
    columns: SpanValue | None = None
    around: HexValue | None = None
    radius: Count = 0
    hexes: Unordered[HexValue] = ()
    color: Color | None = None

    @property
    def label(self) -> str:
        return self.name or self.id.replace("_", " ").capitalize()


class Map(Entry):
    """Flat-topped hexes, numbered column then row. `high_columns` sit half a hex higher."""

    name: Name
    columns: MapSide
    rows: MapSide
    high_columns: Annotated[str, keyword("even", "odd")] = "even"
    hexes: dict[RefKey, Unordered[HexValue]] = {}
    hexsides: dict[RefKey, Unordered[HexsideValue]] = {}
    routes: dict[RefKey, tuple[tuple[HexValue, ...], ...]] = {}
    labels: dict[HexValue, Name] = {}
    zones: ById[Zone] = {}
    text: Prose | None = None


class Force(Model):
    """One side's units. They set up in a zone or enter by one; `at` and `within` pin single units."""

    units: dict[RefKey, CounterCount]
    setup: Ref | None = None
    enters: Unordered[Ref] = ()
    at: dict[RefKey, HexValue] = {}
    within: dict[RefKey, Ref] = {}
    text: Prose | None = None


class Victory(Model):
    """One way for a scenario to end: a win for `side`, or a `draw`. It has exactly one goal."""

    side: Ref | None = None
    draw: Flag = False
    destroy: Ref | None = None
    immobilize: Ref | None = None
    reach: Ref | None = None
    survive: Ref | None = None
    achieve: Ref | None = None
    collect: Ref | None = None
    count: Positive = 1
    name: Name | None = None
    text: Prose | None = None

    @model_validator(mode="after")
    def _has_one_goal(self) -> Self:
        if sum(getattr(self, goal) is not None for goal in GOALS) != 1:
            raise refuse("a victory condition has exactly one goal", "give one of " + ", ".join(GOALS))
        if self.draw == (self.side is not None):
            raise refuse("a victory condition is a win or a draw", "give either 'side' or 'draw: true'")
        return self

    @property
    def goal(self) -> tuple[str, Ref]:
        return next((goal, subject) for goal in GOALS if (subject := getattr(self, goal)) is not None)


class Scenario(Entry):
    """`text` introduces it, `setup` adds to the forces' orders, `notes` follow in the booklet only."""

    name: Name
    number: Count | None = None
    map: Ref
    forces: dict[RefKey, Force]
    first: Ref | None = None
    turns: Positive | None = None
    victory: Unordered[Victory] = ()
    text: Prose | None = None
    setup: Prose | None = None
    notes: Prose | None = None
