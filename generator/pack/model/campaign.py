"""The `campaign` section of a pack."""

from typing import Annotated

from generator.base import limits
from generator.pack.model.base import ById, Entry, IdKey, Model, RefKey
from generator.pack.parsed import whole
from generator.pack.scalars import Count, DieFaces, Figure, Flag, HexValue, Name, Prose, Rate, Ref

HOURS_IN_A_DAY = 24

TrackLength = Annotated[int, whole(1, limits.TRACK_BOXES - 1, "spaces")]


class Endurance(Model):
    """How long a unit can march."""

    hours: Annotated[int, whole(1, HOURS_IN_A_DAY)]
    """The hours a day that are safe."""
    die: DieFaces
    """Each further hour goes wrong on one face of a die with so many."""


class Facility(Entry):
    """Somewhere that makes repairs."""

    name: Name
    """What it is called."""
    repairs: Count = 0
    """The points that it repairs in a day."""
    order: Count = 0
    """Lower ones are listed first."""


class PostType(Facility):
    """A type of command post."""

    points: Count
    """Its price."""
    companies: Annotated[int, whole(1, 99)]
    """The most companies that may answer to it."""
    command_points: TrackLength
    """Its command points."""
    leads: Flag = False
    """`true` for the type of which a force has exactly one."""
    marker: Ref
    """The marker whose art and back its counters copy."""
    if_lost: Prose | None = None
    """What happens if it is lost."""


class Placed(Entry):
    """Something with a counter on the strategic map."""

    name: Name
    """What it is called."""
    short: Name | None = None
    """The name on its counter."""
    at: HexValue | None = None
    """Its starting hex."""
    order: Count = 0
    """Lower ones are listed first."""

    def counter_id(self, side: str) -> str:
        return f"{side}_{self.id}"


class Post(Placed):
    """A command post."""

    type: Ref
    """One of `post_types`: `alpha`, `beta` or `gamma` in the bundled pack."""
    hardening: Annotated[int, whole(0, 99)] = 0
    """Its Defense."""
    command_points: TrackLength | None = None
    """Replaces its type's."""


class Company(Placed):
    """Units that march together."""

    units: dict[RefKey, Annotated[int, whole(0, 99)]]
    """By id, how many, up to 99 of each."""
    battalion: Ref | None = None
    """The battalion that it belongs to."""
    post: Ref | None = None
    """The post that it answers to, in place of its battalion's."""


class Depot(Placed):
    """A store of supplies."""

    stock: TrackLength
    """What it holds, in logistic points."""


class Battalion(Entry):
    """A group of companies."""

    name: Name
    """What it is called."""
    post: Ref | None = None
    """The post that its companies answer to."""
    order: Count = 0
    """Lower ones are listed first."""


class Army(Entry):
    """One side's order of battle, listed under the id of the side."""

    text: Prose | None = None
    """An introduction."""
    posts: ById[Post] = {}
    """Its command posts, by id."""
    battalions: ById[Battalion] = {}
    """Its battalions, by id."""
    companies: ById[Company] = {}
    """Its companies, by id."""
    depots: ById[Depot] = {}
    """Its depots, by id."""

    def placed(self) -> list[Placed]:
        return [*self.posts.values(), *self.companies.values(), *self.depots.values()]

    def post_id(self, company: Company) -> str | None:
        battalion = self.battalions.get(company.battalion or "")
        return company.post or (battalion.post if battalion else None)


class Campaign(Model):
    """The constants of a campaign, and its order of battle."""

    inches_per_hex: Rate
    """Top speed is Move, times this, times `mph_per_inch`. A hover's two phases add up."""
    mph_per_inch: Rate
    """The miles an hour for each inch of Move."""
    turn_minutes: Annotated[int, whole(1, 60)]
    """The length of a strategic turn."""
    road_rate: Rate
    """The share of top speed that a unit makes by road."""
    cross_country_rate: Rate
    """The share that it makes off the road."""
    unit_endurance: Endurance
    """How long a unit can march."""
    record_endurance: Endurance
    """How long a big unit can march."""
    post_types: ById[PostType]
    """The types of command post, by id."""
    posts_move_as: Ref
    """The unit whose Move a post has."""
    hardening_cost: Count
    """The price of each point of a post's Defense."""
    repair_rate: Rate
    """A repair costs this share of a unit's `points`, rounded down."""
    facilities: ById[Facility] = {}
    """Where repairs are made, by id. One takes its cost ÷ `repairs` in days, rounded up to a hundredth."""
    part_prices: dict[RefKey, Count] = {}
    """The price of one box: by system (`main`), by one record's system (`walker.cannon`), or `track`."""
    figures: dict[IdKey, Figure] = {}
    """Numbers that only the text quotes, as in `{{ campaign.surrender_die }}`."""

    company_marker: Ref
    """The marker whose art and back a company's counter copies."""
    depot_marker: Ref
    """The marker whose art and back a depot's counter copies."""
    post_pointer: Ref | None = None
    """A marker that is printed once for each post."""
    depot_pointer: Ref | None = None
    """A marker that is printed once for each depot."""

    name: Name
    """The campaign's title."""
    text: Prose | None = None
    """Its story."""
    victory: Prose | None = None
    """How it is won, in words."""
    year: Count | None = None
    """The year that it is set in."""
    days: TrackLength
    """The length of the day track."""
    map: Ref | None = None
    """The strategic map, if there is one."""
    miles_per_hex: Rate
    """The scale of that map."""
    available: dict[RefKey, Count] = {}
    """The first year of each unit, as in `{mark_v: 2076}`. A unit that is not listed is always available."""
    forces: ById[Army] = {}
    """An order of battle under the id of each side."""
