"""The top level of a pack: everything that its YAML files can say."""

from typing import Annotated

from pydantic import Field

from generator.pack.model.base import ById, BySlug, IdKey, Model, Several, Shorthand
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
from generator.pack.model.records import Record
from generator.pack.model.roster import Marker, Side, Unit
from generator.pack.model.rules import Rule, Ruling, Score, Term
from generator.pack.model.scenarios import Battle, Scenario
from generator.pack.model.stats import Stat
from generator.pack.parsed import setting, whole
from generator.pack.scalars import BagSize, Color, Figure, Flag, Name, Prose, Ref, Slug

ADD_ON_SECTIONS = ("ratings", "campaign")


class PrintDefaults(Model):
    """What `build` uses where its options are left out."""

    paper: Annotated[str, setting("paper", "a4, letter, a3 or 8.5x14in")] | None = None
    """As `--paper`."""
    ink: Annotated[str, setting("ink", "color, saver or gray")] | None = None
    """As `--ink`."""
    backs: Annotated[str, setting("backs", "fold, duplex or none")] | None = None
    """As `--backs`."""
    flip: Annotated[str, setting("flip", "long or short")] | None = None
    """As `--flip`."""
    back_offset: Annotated[str, setting("back_offset", "1.5,-1")] | None = None
    """As `--back-offset`."""
    counter_size: Annotated[str, setting("counter_size", "16mm or 5/8in")] | None = None
    """As `--counter-size`."""
    card_size: Annotated[str, setting("card_size", "poker, bridge, tarot or 2.5x3.5in")] | None = None
    """As `--card-size`."""
    copies: Annotated[str, setting("copies", "2")] | None = None
    """As `--copies`."""
    bag: BagSize | None = None
    """The size that pieces must fit, such as `4x6in`. Left out, it is a sandwich bag of `155x138` mm."""


class FontFiles(Model):
    """Font files in the pack, by the job that each does."""

    title: Ref | None = None
    """For titles, at weight 700. Left out, Black Ops One."""
    text: Ref | None = None
    """For sentences, at weight 400. Left out, Fira Sans."""
    bold: Ref | None = None
    """For bold words and lesser headings, at 700. Left out, the `text` file's bold, or else Fira Sans."""
    italic: Ref | None = None
    """For italic words, at 400. Left out, the `text` file's italic, or else Fira Sans."""
    bold_italic: Ref | None = None
    """Left out, one of these files that holds it, or else your bold, slanted, or else Fira Sans."""
    label: Ref | None = None
    """For counters and the heads of tables, at 700. Left out, Fira Sans Condensed."""


class Theme(Model):
    accent: Color = "#a8432a"
    """The color of headings and other accents."""
    ink: Color = "#22201d"
    """The color of text."""
    ground: Color = "#f6efdf"
    """The pale color of clear hexes, and of shading in tables."""
    marker: Color = "#f0c75e"
    """The color of a marker that has none."""
    cover: Ref | None = None
    """The cover's picture. It is cropped to a square."""
    cover_saver: Ref | None = None
    """The cover's picture in saver ink."""
    as_drawn: Several[Ref] | None = None
    """Pictures of one color that must never take a side's ink."""
    card_back: CardBack | None = None
    """The back of every card that has none of its own."""
    card_corners: Corners | None = None
    """The corners of every card that has none of its own."""
    # A model as a default needs a factory: before 2.14, pydantic cannot write a deferred one into a JSON Schema.
    fonts: FontFiles = Field(default_factory=FontFiles.model_construct)
    """Font files of your own."""


class Spreadsheet(Model):
    """A file in which each row is an entry. With no `columns`, its name alone will do."""

    file: Name
    """A CSV, TSV, xlsx or ods file. `pieces.xlsx#Markers` names one sheet."""
    columns: dict[str, Name] = {}
    """The key that each of the file's headings means. `null` skips a column."""


SpreadsheetFile = Annotated[Spreadsheet, Shorthand("file", lambda _: {"type": "string"})]


class SpreadsheetFiles(Model):
    """CSV, TSV, xlsx or ods files, in which each row is an entry."""

    units: Several[SpreadsheetFile] = ()
    """The files that hold units."""
    markers: Several[SpreadsheetFile] = ()
    """The files that hold markers."""
    cards: Several[SpreadsheetFile] = ()
    """The files that hold cards."""


class Waiver(Model):
    """Accepts some warnings."""

    code: Ref
    """The warning's code."""
    about: Ref
    """A path, such as `rules` or `rules.combined_fire`, or a file. It covers the warnings at or under it."""
    reason: Prose
    """Why you accept them."""


class Game(Model):
    """A bagkit pack. Any of these keys may stand in any of its top-level YAML files."""

    # A slot is never copied, compared or dumped, so a changed copy of a game starts with nothing worked out.
    __slots__ = ("_worked_out",)

    format: Annotated[int, whole(1, 1)] = 1
    """The version of the pack format."""
    id: Slug
    """Names the kit's folder. It may have hyphens."""
    title: Name
    """The game's name."""
    subtitle: Name | None = None
    """A line under the title."""
    description: Prose | None = None
    """What the game is about, for `start-here.pdf` and a release."""
    needs: Several[Name] = ()
    """What players must bring, such as `[the rules of Ogre, a pencil]`. It is no part of the fingerprint."""
    version: Name | None = None
    """Printed on every sheet and card. Changing it alone reprints nothing."""
    language: Slug | None = None
    """A tag such as `en`, for the PDFs and web pages."""
    extends: Several[Name] = ()
    """The packs that this one builds on, each a bundled pack or a folder."""
    library: Flag = False
    """`true` for a pack that exists to be extended. What it defines is printed only where it is fielded."""
    credits: Several[Prose] = ()
    """Paragraphs for the booklet."""
    notices: Several[Name] = ()
    """Short sentences for the foot of every sheet and card."""
    licenses: Several[Ref] = ()
    """Files that `share` publishes as licenses, beside those with a usual name."""
    theme: Theme = Field(default_factory=Theme.model_construct)
    """The kit's colors, cover and fonts."""
    print: PrintDefaults = Field(default_factory=PrintDefaults.model_construct)
    """Defaults for the options of `build`."""
    spreadsheets: SpreadsheetFiles | None = None
    """The files that hold units, markers or cards."""
    waivers: Several[Waiver] = ()
    """Warnings that you accept."""

    sides: ById[Side] = {}
    """The sides, by id."""
    stats: ById[Stat] = {}
    """Figures of your own, by id. Each becomes a key of every unit and card."""
    kinds: ById[OwnKind] = {}
    """Kinds of unit of your own, by id."""
    faces: ById[CounterFace] = {}
    """Layouts for counters, by id."""
    units: ById[Unit] = {}
    """Units whose figures are all on a counter, by id."""
    records: ById[Record] = {}
    """Big units, by id."""
    markers: ById[Marker] = {}
    """Counters that are not units, by id."""
    figures: dict[IdKey, Figure] = {}
    """Numbers that belong to no one rule, by names of your own."""
    rules: ById[Rule] = {}
    """Special rules, by id."""
    glossary: ById[Term] = {}
    """The terms that text marks as `[[term]]`, by id."""
    rulings: ById[Ruling] = {}
    """Your answers to gaps in someone else's rules, by id."""
    score: Score | None = None
    """A tally that one side keeps beside the objective."""
    play: PlayRules | None = None
    """The rules of a classic game."""
    combat: Combat | None = None
    """The combat table."""
    conditions: ById[Condition] = {}
    """Weather, morale, supply and one-use cards in a classic game, by id."""
    terrain: ById[Terrain] = {}
    """The kinds of terrain, by id."""
    maps: BySlug[Map] = {}
    """The maps, by id. Each is usually a file in `maps/`."""
    scenarios: BySlug[Scenario] = {}
    """The scenarios, by id. Each is usually a file in `scenarios/`."""
    cards: ById[Card] = {}
    """Events, aids and forms, by id."""
    examples: ById[Example] = {}
    """Examples of play, by id."""

    ratings: Ratings | None = None
    """The constants that rate 2300 AD units."""
    campaign: Campaign | None = None
    """A campaign's setting, forces and constants."""

    @property
    def worked_out(self) -> dict[object, object]:
        """Where `game/remembering.py` keeps its answers."""
        if not hasattr(self, "_worked_out"):
            object.__setattr__(self, "_worked_out", {})
        return self._worked_out  # type: ignore[attr-defined, no-any-return]

    def battle(self, full_id: str) -> Battle:
        scenario, _, variant = full_id.partition("/")
        return self.scenarios[scenario].variants[variant] if variant else self.scenarios[scenario]

    @property
    def battles(self) -> list[Battle]:
        """Every scenario, each followed by its variants."""
        return [battle for scenario in self.scenarios.values() for battle in scenario.battles]
