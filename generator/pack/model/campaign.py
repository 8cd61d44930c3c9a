"""The `campaign` section of a pack."""

from typing import Annotated

from generator.base import limits
from generator.pack.model.base import ById, Entry, IdKey, Model, RefKey
from generator.pack.parsed import whole
from generator.pack.scalars import Count, DieFaces, Figure, Flag, HexValue, Name, Prose, Rate, Ref

HOURS_IN_A_DAY = 24

TrackLength = Annotated[int, whole(1, limits.TRACK_BOXES - 1, "spaces")]


class Endurance(Model):
    """After `hours` on the march, each further hour goes wrong on one face of the `die`."""

    hours: Annotated[int, whole(1, HOURS_IN_A_DAY)]
    die: DieFaces


class Facility(Entry):
    """Somewhere that `repairs` so many points a day."""

    name: Name
    repairs: Count = 0
    order: Count = 0


class PostType(Facility):
    """`companies` is its limit. A force has exactly one post that `leads`. Its counters copy `marker`."""

    points: Count
    companies: Annotated[int, whole(1, 99)]
    command_points: TrackLength
    leads: Flag = False
    marker: Ref
    if_lost: Prose | None = None


class Placed(Entry):
    """Something with a counter on the strategic map. `short` is the name on it."""

    name: Name
    short: Name | None = None
    at: HexValue | None = None
    order: Count = 0

    def counter_id(self, side: str) -> str:
        return f"{side}_{self.id}"


class Post(Placed):
    """`hardening` is its Defense. `command_points` replaces its type's, for a seasoned staff."""

    type: Ref
    hardening: Annotated[int, whole(0, 99)] = 0
    command_points: TrackLength | None = None


class Company(Placed):
    """It answers to its own `post`, or else to its battalion's."""

    units: dict[RefKey, Annotated[int, whole(0, 99)]]
    battalion: Ref | None = None
    post: Ref | None = None


class Depot(Placed):
    stock: TrackLength


class Battalion(Entry):
    name: Name
    post: Ref | None = None
    order: Count = 0


class Army(Entry):
    """One side's order of battle, listed under the id of the side."""

    text: Prose | None = None
    posts: ById[Post] = {}
    battalions: ById[Battalion] = {}
    companies: ById[Company] = {}
    depots: ById[Depot] = {}

    def placed(self) -> list[Placed]:
        return [*self.posts.values(), *self.companies.values(), *self.depots.values()]

    def post_id(self, company: Company) -> str | None:
        battalion = self.battalions.get(company.battalion or "")
        return company.post or (battalion.post if battalion else None)


class Campaign(Model):
    """The constants of a campaign, and its order of battle."""

    inches_per_hex: Rate
    mph_per_inch: Rate
    turn_minutes: Annotated[int, whole(1, 60)]
    road_rate: Rate
    cross_country_rate: Rate
    unit_endurance: Endurance
    record_endurance: Endurance
    post_types: ById[PostType]
    posts_move_as: Ref
    hardening_cost: Count
    repair_rate: Rate
    facilities: ById[Facility] = {}
    part_prices: dict[RefKey, Count] = {}
    figures: dict[IdKey, Figure] = {}

    company_marker: Ref
    depot_marker: Ref
    post_pointer: Ref | None = None
    depot_pointer: Ref | None = None

    name: Name
    text: Prose | None = None
    victory: Prose | None = None
    year: Count | None = None
    days: TrackLength
    map: Ref | None = None
    miles_per_hex: Rate
    available: dict[RefKey, Count] = {}
    forces: ById[Army] = {}
