"""Every place where a pack's data names something, with the names that would do there."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from generator.base.findings import Located
from generator.checks.context import Context
from generator.game.ruleset import KIND_NAMES
from generator.pack.model import Scenario
from generator.pack.model.rules import PLAIN_OPTIONS

_UNITS = ("units", "records")
_COMPONENTS = (*_UNITS, "markers")


class Vocabulary(NamedTuple):
    """The `known` names of one sort, and the `sections` whose entries they are.

    Tags and facts are defined inside entries, so any loss from `defined_in` may have taken one along.
    """

    what: str
    known: Collection[str]
    sections: tuple[str, ...] = ()
    defined_in: tuple[str, ...] = ()
    puts_in_play: bool = False


Reference = tuple[Located, Vocabulary]


class Vocabularies:
    def __init__(self, context: Context) -> None:
        game = context.game
        selectors = {*context.selected, *KIND_NAMES}
        self.side = Vocabulary("side", game.sides, ("sides",))
        self.unit = Vocabulary("unit", context.units, _UNITS)
        self.fielded = self.unit._replace(puts_in_play=True)
        self.marker = Vocabulary("marker", game.markers, ("markers",))
        self.made = Vocabulary("unit or marker", {*context.units, *game.markers}, _COMPONENTS, puts_in_play=True)
        self.selector = Vocabulary("unit, tag or kind", selectors, _UNITS, _UNITS)
        self.group = Vocabulary("unit, tag, kind or side", selectors | game.sides.keys(), (*_UNITS, "sides"), _UNITS)
        self.fact = Vocabulary("fact, rule, unit or marker", context.facts, ("rules", *_COMPONENTS), ("rules",))
        self.rule = Vocabulary("rule", game.rules, ("rules",))
        self.option = Vocabulary("rule or plain option", {*game.rules, *PLAIN_OPTIONS}, ("rules",))
        self.ruling = Vocabulary("ruling", game.rulings, ("rulings",))
        self.terrain = Vocabulary("terrain", game.terrain, ("terrain",))
        self.map = Vocabulary("map", game.maps, ("maps",))
        self.scenario = Vocabulary("scenario", game.scenarios, ("scenarios",))


def _each(vocabulary: Vocabulary, *names: object) -> Iterator[Reference]:
    """Skips a name that was left out, or that an add-on system worked out and nobody wrote."""
    return ((name, vocabulary) for name in names if isinstance(name, Located))


def references(context: Context, words: Vocabularies) -> Iterator[Reference]:
    game = context.game
    for section in (game.units, game.records, game.markers):
        yield from _each(words.side, *(entry.side for entry in section.values()))
    for record in game.records.values():
        for system in record.systems.values():
            yield from _each(words.selector, *system.only_against)
    for trigger in context.triggers:
        yield from _each(words.selector, *trigger.who, *(trigger.target.who if trigger.target else ()))
        yield from _each(words.fact, *trigger.needs)
    for rule in game.rules.values():
        yield from _each(words.made, rule.makes)
        yield from _each(words.marker, rule.spends)
        yield from _each(words.option, rule.instead_of)
        yield from _each(words.scenario, *rule.only_in)
    if game.score:
        yield from _each(words.side, game.score.side)
        for result in game.score.results.values():
            yield from _each(words.fact, *result.needs)
    for terrain in game.terrain.values():
        yield from _each(words.selector, *terrain.open_to)
    for board in game.maps.values():
        yield from _each(words.terrain, *board.hexes, *board.hexsides, *board.routes)
    for scenario in game.scenarios.values():
        yield from _in_scenario(context, words, scenario)


def _in_scenario(context: Context, words: Vocabularies, scenario: Scenario) -> Iterator[Reference]:
    yield from _each(words.map, scenario.map)
    yield from _each(words.side, *scenario.forces, scenario.first, *(victory.side for victory in scenario.victory))
    for force in scenario.forces.values():
        yield from _each(words.fielded, *force.units, *force.at, *force.within)
    subjects = {"achieve": words.fact, "collect": words.marker}
    for goal, subject in (victory.goal for victory in scenario.victory):
        if goal != "reach":
            yield from _each(subjects.get(goal, words.unit), subject)
    if board := context.game.maps.get(scenario.map):
        zones = Vocabulary(f"zone of map '{board.id}'", board.zones, ("zones",))
        yield from _each(zones, *(victory.reach for victory in scenario.victory))
        for force in scenario.forces.values():
            yield from _each(zones, *force.setup, *force.enters, *force.within.values())
