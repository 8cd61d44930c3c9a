"""The top level of a pack: everything that its YAML files can say."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from generator.pack.model.base import ById, BySlug, IdKey, Model, Several
from generator.pack.model.campaign import Campaign
from generator.pack.model.cards import Card, CardBack, Corners
from generator.pack.model.combat import Combat
from generator.pack.model.conditions import Condition
from generator.pack.model.examples import Example
from generator.pack.model.faces import CounterFace
from generator.pack.model.kinds import OwnKind
from generator.pack.model.maps import Map, Terrain
from generator.pack.model.play import PlayRules
from generator.pack.model.ratings import Ratings
from generator.pack.model.roster import Marker, Record, Side, Unit
from generator.pack.model.rules import Rule, Ruling, Score, Term
from generator.pack.model.scenarios import Battle, Scenario
from generator.pack.model.stats import Stat
from generator.pack.parsed import setting, whole
from generator.pack.scalars import BagSize, Color, Figure, Flag, Name, Prose, Ref, Slug

ADD_ON_SECTIONS = ("ratings", "campaign")


class PrintDefaults(Model):
    """What `build` uses where its options are left out."""

    paper: Annotated[str, setting("paper", "a4, letter, a3 or 8.5x14in")] | None = None
    ink: Annotated[str, setting("ink", "color, saver or gray")] | None = None
    backs: Annotated[str, setting("backs", "fold, duplex or none")] | None = None
    flip: Annotated[str, setting("flip", "long or short")] | None = None
    back_offset: Annotated[str, setting("back_offset", "1.5,-1")] | None = None
    counter_size: Annotated[str, setting("counter_size", "16mm or 5/8in")] | None = None
    card_size: Annotated[str, setting("card_size", "poker, bridge, tarot or 2.5x3.5in")] | None = None
    copies: Annotated[str, setting("copies", "2")] | None = None
    bag: BagSize | None = None


class FontFiles(Model):
    """Font files in the pack, by the job that each does."""

    title: Ref | None = None
    text: Ref | None = None
    bold: Ref | None = None
    italic: Ref | None = None
    bold_italic: Ref | None = None
    label: Ref | None = None


class Theme(Model):
    accent: Color = "#a8432a"
    ink: Color = "#22201d"
    ground: Color = "#f6efdf"
    marker: Color = "#f0c75e"
    cover: Ref | None = None
    cover_saver: Ref | None = None
    as_drawn: Several[Ref] | None = None
    card_back: CardBack | None = None
    card_corners: Corners | None = None
    # A model as a default needs a factory: before 2.14, pydantic cannot write a deferred one into a JSON Schema.
    fonts: FontFiles = Field(default_factory=FontFiles.model_construct)


class Spreadsheet(Model):
    """`file#sheet` names one sheet of a workbook. `columns` gives the key that a heading means, or null to skip it."""

    file: Name
    columns: dict[str, Name] = {}


def _as_a_mapping(written: object) -> object:
    return {"file": written} if isinstance(written, str) else written


SpreadsheetFile = Annotated[Spreadsheet, BeforeValidator(_as_a_mapping, json_schema_input_type=Spreadsheet | str)]


class SpreadsheetFiles(Model):
    """CSV, TSV, xlsx or ods files, in which each row is an entry."""

    units: Several[SpreadsheetFile] = ()
    markers: Several[SpreadsheetFile] = ()
    cards: Several[SpreadsheetFile] = ()


class Waiver(Model):
    """Accepts the warnings with this `code` at or under the look-up path `about`."""

    code: Ref
    about: Ref
    reason: Prose


class Game(Model):
    """A bagkit pack. Any of these keys may stand in any of its top-level YAML files."""

    format: Annotated[int, whole(1, 1)] = 1
    id: Slug
    title: Name
    subtitle: Name | None = None
    description: Prose | None = None
    needs: Several[Name] = ()
    version: Name | None = None
    language: Slug | None = None
    extends: Several[Name] = ()
    library: Flag = False
    credits: Several[Prose] = ()
    notices: Several[Name] = ()
    licenses: Several[Ref] = ()
    theme: Theme = Field(default_factory=Theme.model_construct)
    print: PrintDefaults = Field(default_factory=PrintDefaults.model_construct)
    spreadsheets: SpreadsheetFiles | None = None
    waivers: Several[Waiver] = ()

    sides: ById[Side] = {}
    stats: ById[Stat] = {}
    kinds: ById[OwnKind] = {}
    faces: ById[CounterFace] = {}
    units: ById[Unit] = {}
    records: ById[Record] = {}
    markers: ById[Marker] = {}
    figures: dict[IdKey, Figure] = {}
    rules: ById[Rule] = {}
    glossary: ById[Term] = {}
    rulings: ById[Ruling] = {}
    score: Score | None = None
    play: PlayRules | None = None
    combat: Combat | None = None
    conditions: ById[Condition] = {}
    terrain: ById[Terrain] = {}
    maps: BySlug[Map] = {}
    scenarios: BySlug[Scenario] = {}
    cards: ById[Card] = {}
    examples: ById[Example] = {}

    ratings: Ratings | None = None
    campaign: Campaign | None = None

    @property
    def battles(self) -> list[Battle]:
        """Every scenario, each followed by its variants."""
        return [battle for scenario in self.scenarios.values() for battle in scenario.battles]
