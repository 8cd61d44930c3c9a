"""The combat table. One with no `results` is Ogre's, whose results the engine knows."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator
from pydantic_core import PydanticKnownError

from generator.base.findings import Located
from generator.pack.model.base import ByUnit, Model, Several, Unordered
from generator.pack.model.headings import CombatHeading, parse_heading
from generator.pack.parsed import Parsed, keyword, refuse, whole
from generator.pack.scalars import Count, DieFaces, Flag, Id, Name, OddsValue, Prose, Ref, SpanValue

_OGRE_RESULTS = {"-": "-", "–": "-", "—": "-", "ne": "-", "d": "D", "x": "X"}
_LONGEST_CODE = 8
RESULT_VERBS = ("eliminate", "lose_step", "retreat", "match")


def _has_own_results(info: ValidationInfo) -> bool:
    """Results with a fault are missing from what has been read so far."""
    return info.data.get("results", {}) is not None


def _code(text: Located) -> Located | None:
    return text if len(text) <= _LONGEST_CODE and text.isprintable() and "{" not in text else None


def _known_to_the_table(code: str, info: ValidationInfo) -> str:
    """Ogre's results may be spelled in several ways. A table's own are checked against its `results` later."""
    if _has_own_results(info):
        return code
    if code.lower() not in _OGRE_RESULTS:
        raise refuse(f"'{code}' is not a combat result", "write NE (no effect), D or X")
    return _OGRE_RESULTS[code.lower()]


def _spelled_alike(columns: dict[CombatHeading, tuple[str, ...]]) -> dict[CombatHeading, tuple[str, ...]]:
    """Letter case does not tell results apart, so each is printed as it is most often typed."""
    typed = Counter(sorted(code for column in columns.values() for code in column))
    usual = {code.lower(): code for code, _ in reversed(typed.most_common())}

    def respelled(code: str) -> str:
        return Located(usual[code.lower()], code.place) if isinstance(code, Located) else code

    return {heading: tuple(map(respelled, column)) for heading, column in columns.items()}


def _only_with_results(value: object, info: ValidationInfo) -> object:
    # A manifest spells out every default.
    if value != Combat.model_fields[str(info.field_name)].default and not _has_own_results(info):
        hint = "name the table's results under 'results', or take this out"
        raise refuse(f"'{info.field_name}' is for a table with results of its own", hint)
    return value


def _only_without_results(*, needed: bool) -> Callable[[object, ValidationInfo], object]:
    def check(value: object, info: ValidationInfo) -> object:
        if value is None and needed and not _has_own_results(info):
            raise PydanticKnownError("missing")
        if value is not None and _has_own_results(info):
            hint = "take it out; odds past either end use that end"
            raise refuse(f"'{info.field_name}' means nothing in a table with results of its own", hint)
        return value

    return check


_CODE = Parsed("a combat result", f"a code of up to {_LONGEST_CODE} characters, such as DR, 1/2 or -", _code)
_HEADING = Parsed(
    "a column's heading", "odds such as 2-1 or 1.5-1, or a difference such as -2 or +3..+4", parse_heading
)
ColumnHeading = Annotated[CombatHeading, _HEADING]
ResultCode = Annotated[str, _CODE, AfterValidator(_known_to_the_table)]
_OWN = AfterValidator(_only_with_results)
_NEEDED_BY_OGRE = AfterValidator(_only_without_results(needed=True))


class Ramming(Model):
    """The figures of the usual ram, in a game like Ogre."""

    per_turn: Count
    """The rams on vehicles that a big unit may make in a turn. It makes only one on another big unit."""
    disables: SpanValue
    """The rolls that only disable a rammed vehicle. Any other destroys it."""
    crushed: Unordered[Ref] = ()
    """Units that are destroyed with no roll, as disabled ones are."""
    buildings: Unordered[Ref] = ()
    """Units that are destroyed with no roll, and cost the rammer their Defense in boxes."""
    treads: ByUnit[Count] = {}
    """By id, tag or kind: the boxes that a big unit loses to it, whichever of them rams."""
    dice: ByUnit[Annotated[int, whole(0, 99)]] = {}
    """By big unit: the dice of boxes that it takes off another. The one with more dice is the larger."""
    recoil: Count = 0
    """The boxes that it loses in doing so."""
    recoil_from_larger: Count = 0
    """The boxes that it loses if the other is larger."""
    hovers: Unordered[Ref] = ()
    """Small units that may ram a vehicle, and die of it."""
    hover_attack: Count = 1
    """What their Attack is multiplied by."""


Role = Annotated[str, keyword("attacker", "defender")]


class ResultStep(Model):
    """One thing that a result does to the attacker or the defender."""

    eliminate: Role | None = None
    """Eliminates every one of them, whatever its steps."""
    lose_step: Role | None = None
    """One of them, of its owner's choice, loses a step."""
    retreat: Role | None = None
    """Each of them retreats."""
    match: Role | None = None
    """Their owner takes steps from them, one at a time and from any of them, until in this result they have lost at
    least as much strength as the other side has, or none is left."""
    each: Flag = False
    """With `lose_step`, `true` takes a step from all of them."""
    hexes: Annotated[int, whole(1, 9)] = 1
    """With `retreat`, how far."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(getattr(self, verb) is not None for verb in RESULT_VERBS) != 1:
            hint = f"give one of {', '.join(RESULT_VERBS)}; list several as [{{lose_step: defender}}, {{retreat: ...}}]"
            raise refuse("a step of a result does exactly one thing", hint)
        if self.each and not self.lose_step:
            raise refuse(f"'each' means nothing with '{self.verb}'", "use it with 'lose_step'")
        if self.hexes != 1 and not self.retreat:
            raise refuse(f"'hexes' means nothing with '{self.verb}'", "use it with 'retreat'")
        return self

    @property
    def verb(self) -> str:
        return next(verb for verb in RESULT_VERBS if getattr(self, verb))

    @property
    def role(self) -> str:
        """Whom it is done to: attacker or defender."""
        return str(getattr(self, self.verb))


class CombatResult(Model):
    """What a code in the table means."""

    name: Name
    """What it is called."""
    text: Prose | None = None
    """Explains it in the table's key."""
    order: Count = 0
    """Lower ones come first in the key."""
    do: Several[ResultStep] | None = None
    """What happens in play, in order. `[]` does nothing. With no `do`, the result is only prose."""


class Combat(Model):
    """A combat table. With no `results` it is Ogre's, whose results are NE, D and X."""

    # First, since it decides how the rest is read.
    results: dict[Annotated[str, _CODE], CombatResult] | None = None
    """By code, of up to 8 characters. Letter case does not tell two codes apart."""
    attack: Annotated[Id | None, _OWN] = None
    """With `results`, the stat that attacks. Left out, `attack`."""
    defense: Annotated[Id | None, _OWN] = None
    """With `results`, the stat that defends. Left out, `defense`."""
    columns: Annotated[dict[ColumnHeading, tuple[ResultCode, ...]], AfterValidator(_spelled_alike)]
    """By heading, a result for each roll, lowest first."""
    die: DieFaces = 6
    """The number of faces on a die."""
    dice: Annotated[Annotated[int, whole(1, 3)] | None, _OWN] = None
    """With `results`, how many dice are added up. With 2, a column has 11 results, for 2 to 12."""
    automatic: Annotated[OddsValue | None, _NEEDED_BY_OGRE] = Field(None, validate_default=True)
    """Ogre's table needs this: the odds that always destroy."""
    track: Annotated[OddsValue | None, _NEEDED_BY_OGRE] = Field(None, validate_default=True)
    """Ogre's table needs this: the column for any attack on a track."""
    vehicles_per_hex: Annotated[int, whole(1, 99)] = 1
    """Ogre's stacking limit for vehicles."""
    squads_per_hex: Annotated[int, whole(1, 99)] = 3
    """Ogre's stacking limit for infantry."""
    units_per_hex: Annotated[Annotated[int, whole(1, 99)] | None, _OWN] = None
    """With `results`, the stacking limit. Left out, there is none."""
    below: Annotated[str, keyword("first_column", "no_effect", "forbidden"), _OWN] = "first_column"
    """With `results`, what becomes of an attack under the first column."""
    shifts: Annotated[str, keyword("best", "add"), _OWN] = "best"
    """With `results`, whether the `best` shift for the defender counts, of two terrains in a hex, or they `add`."""
    ramming: Annotated[Ramming | None, AfterValidator(_only_without_results(needed=False))] = None
    """For Ogre's table. Without it, only a rule's `ramming` effect rams a vehicle."""

    @property
    def has_own_results(self) -> bool:
        return self.results is not None

    @property
    def is_all_data(self) -> bool:
        """Whether it has results of its own, and each has a `do`."""
        return self.results is not None and all(result.do is not None for result in self.results.values())

    def result(self, code: str) -> CombatResult | None:
        return (self.results or {}).get(code.lower())

    @property
    def codes(self) -> list[str]:
        """Those that stand in the table."""
        return sorted({str(code) for column in self.columns.values() for code in column})

    @property
    def attack_stat(self) -> str:
        return self.attack or "attack"

    @property
    def defense_stat(self) -> str:
        return self.defense or "defense"

    @property
    def headings(self) -> list[CombatHeading]:
        """From left to right."""
        return sorted(self.columns, key=lambda heading: heading.least)

    @property
    def is_by_difference(self) -> bool:
        return any(heading.is_difference for heading in self.columns)

    @property
    def rolls(self) -> range:
        """What each row is for."""
        dice = self.dice or 1
        return range(dice, dice * self.die + 1)

    @property
    def limits_stacking(self) -> bool:
        """A table with its own results does so only if it says so."""
        said = self.model_fields_set & {"units_per_hex", "vehicles_per_hex", "squads_per_hex"}
        return bool(said) or not self.has_own_results
