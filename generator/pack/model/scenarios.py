"""Scenarios and their variants."""

from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer, SerializerFunctionWrapHandler, model_serializer

from generator.base.findings import KeyPath
from generator.pack.model.base import BySlug, Entry, RefKey, Several
from generator.pack.model.forces import Force
from generator.pack.model.victory import Award, Goal, Victory, VictoryPoints
from generator.pack.parsed import refuse
from generator.pack.scalars import Count, Name, Positive, Prose, Ref


def _are_lists(teams: Any) -> Any:
    if not isinstance(teams, list) or not all(isinstance(team, list) for team in teams):
        raise refuse("'teams' is a list of teams, and each is a list of sides", "write two allies as [[a, b]]")
    return teams


def _sorted_teams(teams: Any) -> list[list[str]]:
    return sorted(sorted(map(str, team)) for team in teams)


Teams = Annotated[tuple[tuple[Ref, ...], ...], BeforeValidator(_are_lists), PlainSerializer(_sorted_teams)]


class Battle(Entry):
    """A scenario or one of its variants, whole."""

    name: Name
    """What it is called."""
    number: Count | None = None
    """Lower ones print first."""
    map: Ref
    """A map's id."""
    forces: dict[RefKey, Force]
    """What each side has, by the side's id."""
    first: Ref | None = None
    """The side that moves first. Left out, those that enter do. Sides set up in the reverse order."""
    turns: Positive | None = None
    """The last turn."""
    victory: Several[Victory] = ()
    """The ways to win."""
    text: Prose | None = None
    """The introduction."""
    setup: Prose | None = None
    """More on setting up. It goes on the card too."""
    notes: Prose | None = None
    """An afterword."""
    turn_order: Several[Ref] = ()
    """All the sides, in the order that they move."""
    teams: Teams = ()
    """Lists of allies, as in `[[militia, lancers]]`. They win together, share stacking limits and never fight."""
    victory_points: VictoryPoints | None = None
    """They decide a game in which no victory is met."""

    @model_serializer(mode="wrap")
    def _victories_in_any_order(self, dump: SerializerFunctionWrapHandler) -> Any:
        """A field's own serializer would dump its default too, and so change fingerprints."""
        values = dump(self)
        if "victory" in values and not self.is_graded:
            values["victory"].sort(key=str)
        return values

    @property
    def is_graded(self) -> bool:
        """Whether, of several victories that hold, the first listed counts. Otherwise their order means nothing."""
        return any(victory.is_graded for victory in self.victory)

    @property
    def goals(self) -> list[Goal]:
        """Those of all its victories."""
        return [part for victory in self.victory for part in victory.parts]

    @property
    def awards(self) -> tuple[Award, ...]:
        return self.victory_points.awards if self.victory_points else ()

    @property
    def keys(self) -> KeyPath:
        return self.id.place.keys

    @property
    def scenario_id(self) -> str:
        return str(self.keys[1])

    @property
    def variant_id(self) -> str | None:
        return None if isinstance(self, Scenario) else str(self.id)

    @property
    def full_id(self) -> str:
        return f"{self.scenario_id}/{self.id}" if self.variant_id else str(self.id)


class Scenario(Battle):
    """A battle and its variants."""

    variants: BySlug[Battle] = {}
    """By id, each with a `name` and the keys that differ."""

    @property
    def battles(self) -> list[Battle]:
        return [self, *self.variants.values()]
