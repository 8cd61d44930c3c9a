"""Every place where a pack's data names something, with the names that would do there."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from generator.base.findings import Located
from generator.checks.context import Context
from generator.game.battle import boxes_by_part
from generator.game.effects import all_conditions, all_steps
from generator.game.ruleset import kind_names, stat_names
from generator.pack.model import Battle, Force, Game, Map, Rule, ScoreEvent, Trigger
from generator.pack.model.base import OTHER
from generator.pack.model.effects import ALWAYS, CHOICES, MOMENTS
from generator.pack.model.rules import PLAIN_OPTIONS
from generator.pack.model.victory import ANY, ZONE_GOALS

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
    """Each sort of name that a pack can use."""

    def __init__(self, context: Context) -> None:
        game = context.game
        self.side = Vocabulary("side", game.sides, ("sides",))
        self.unit = Vocabulary("unit", context.units, _UNITS)
        self.fielded = self.unit._replace(puts_in_play=True)
        self.marker = Vocabulary("marker", game.markers, ("markers",))
        self.made = Vocabulary("unit or marker", {*context.units, *game.markers}, _COMPONENTS, puts_in_play=True)
        self.rule = Vocabulary("rule", game.rules, ("rules",))
        self.option = Vocabulary("rule or plain option", {*game.rules, *PLAIN_OPTIONS}, ("rules",))
        self.ruling = Vocabulary("ruling", game.rulings, ("rulings",))
        self.face = Vocabulary("face", game.faces, ("faces",))
        self.terrain = Vocabulary("terrain", game.terrain, ("terrain",))
        self.condition = Vocabulary("condition", game.conditions, ("conditions",))
        self.card = Vocabulary("card", game.cards, ("cards",))
        self.stat = Vocabulary("stat", stat_names(game), ("stats",))
        self.own_stat = Vocabulary("stat of the pack's own", game.stats, ("stats",))
        self.map = Vocabulary("map", game.maps, ("maps",))
        self.scenario = Vocabulary("scenario", game.scenarios, ("scenarios",))
        self.battle = Vocabulary("scenario", context.battles, ("scenarios",))

        # Words that stand for units. Not every key takes `record.system`.
        selectors = {*context.selected, *kind_names(game), *game.sides}
        whole_units = {selector for selector in selectors if "." not in selector}
        self.selector = Vocabulary("unit, tag or kind", selectors, _UNITS, (*_UNITS, "kinds"))
        self.victim = Vocabulary("target", selectors | {ANY}, _UNITS, _UNITS)
        self.group = Vocabulary("unit, tag, kind or side", selectors, (*_UNITS, "sides"), _UNITS)
        self.whole_unit = Vocabulary("unit, tag or kind of unit", whole_units, _UNITS, _UNITS)
        self.by_unit = Vocabulary("unit, kind or tag", whole_units | {OTHER}, _UNITS, _UNITS)

        # Parts of units.
        parts = {f"{record.id}.{part}" for record in game.records.values() for part in boxes_by_part(record)}
        systems = {"track", *(id_ for record in game.records.values() for id_ in record.systems)}
        guns = {id_ for unit in game.units.values() for id_ in unit.weapons}
        self.part = Vocabulary("system, store or track", parts, ("records",), ("records",))
        self.system = Vocabulary("system or track", systems, (), ("records",))
        self.fitting = Vocabulary("system, weapon, track or card", {"card", *systems, *guns}, (), _UNITS)

        # What rules bring about.
        steps = [step for rule in game.rules.values() for step in all_steps(rule)]
        given = {*game.rules, *(fact for step in steps for fact in (*step.give, step.make) if fact)}
        for rule in game.rules.values():
            given.update(rule.gives, *(row.gives for row in rule.roll))
        self.fact = Vocabulary("fact, rule, unit or marker", context.facts, ("rules", *_COMPONENTS), ("rules",))
        self.happening = Vocabulary("fact", given, ("rules", *_COMPONENTS), ("rules",))
        self.moment = self.happening._replace(what="moment or fact", known={ALWAYS, *CHOICES, *MOMENTS, *given})
        self.mark = Vocabulary("mark", {step.mark for step in steps if step.mark}, ("markers",), ("rules",))


def _each(vocabulary: Vocabulary, *names: object) -> Iterator[Reference]:
    """Skips a name that was left out, or that an add-on system worked out and nobody wrote."""
    return ((name, vocabulary) for name in names if isinstance(name, Located))


def references(context: Context, words: Vocabularies) -> Iterator[Reference]:
    game = context.game
    for section in (game.units, game.records, game.markers):
        yield from _each(words.side, *(entry.side for entry in section.values()))
    yield from _each(words.face, *(kind.face for kind in game.kinds.values()))
    for corners in filter(None, (game.theme.card_corners, *(card.corners for card in game.cards.values()))):
        yield from _each(words.stat, *vars(corners).values())
    for unit in game.units.values():
        yield from _each(words.face, unit.face, *(step.face for step in unit.later_steps))
    for record in game.records.values():
        stores = Vocabulary(f"store of '{record.id}'", record.stores)
        for system in record.systems.values():
            yield from _each(stores, system.fires_from)
            yield from _each(words.selector, *system.only_against)
    for trigger in context.triggers:
        yield from _each(words.selector, *trigger.who, *trigger.target_who)
        yield from _each(words.fact, *trigger.needs)
        yield from in_effects(words, trigger)
    yield from in_ramming(words, game)
    yield from _in_play(words, game)
    for rule in game.rules.values():
        yield from _each(words.made, rule.makes)
        yield from _each(words.marker, rule.spends)
        yield from _each(words.option, rule.instead_of)
        yield from _each(words.battle, *rule.only_in)
    if game.score:
        yield from _each(words.side, game.score.side)
        for result in game.score.results.values():
            yield from _each(words.fact, *result.needs)
    for terrain in game.terrain.values():
        yield from _each(words.selector, *terrain.open_to)
        yield from _each(words.by_unit, *terrain.cost, *terrain.defense, *terrain.shift)
    for board in game.maps.values():
        yield from _each(words.terrain, *board.hexes, *board.hexsides, *board.routes)
        yield from _each(zones_of(board), *(other for zone in board.zones.values() for other in zone.except_))
    for battle in game.battles:
        yield from _each(words.map, battle.map)
        yield from _each(words.side, *battle.forces, *sides_named(battle))
        # With no map to look in, there is no telling a wrong zone from a right one.
        zones = zones_of(game.maps[battle.map]) if battle.map in game.maps else None
        for force in battle.forces.values():
            yield from _in_force(words, zones, force)
        yield from _in_victory(words, zones, battle)


def in_effects(words: Vocabularies, trigger: Trigger) -> Iterator[Reference]:
    if isinstance(trigger, ScoreEvent):
        yield from _each(words.moment, trigger.when)
    if isinstance(trigger, Rule):
        for effect in trigger.effects:
            yield from _each(words.moment, effect.when)
            yield from _each(words.marker, effect.spend)
        for step in all_steps(trigger):
            yield from _each(words.made, step.make)
            yield from _each(words.fielded, step.replace)
            yield from _each(words.marker, step.haul)
            yield from _each(words.mark, step.mark, step.unmark)
            yield from _each(words.system, step.part)
    for given in all_conditions(trigger):
        yield from _each(words.whole_unit, *given.is_, *given.target_is, *given.target_is_not)
        yield from _each(words.fitting, given.target_has, given.target_lacks)
        yield from _each(words.mark, given.marked)
        yield from _each(words.happening, given.happened)
        yield from _each(words.fact, given.goal_is)


def in_ramming(words: Vocabularies, game: Game) -> Iterator[Reference]:
    if ramming := game.combat and game.combat.ramming:
        yield from _each(words.whole_unit, *ramming.crushed, *ramming.buildings, *ramming.hovers)
        yield from _each(words.by_unit, *ramming.treads, *ramming.dice)


def _in_play(words: Vocabularies, game: Game) -> Iterator[Reference]:
    for condition in game.conditions.values():
        yield from _each(words.stat, *condition.after_losing)
        yield from _each(words.card, condition.card)
        yield from _each(words.side, condition.side)
        yield from _each(words.whole_unit, *condition.who)
    if not (play := game.play):
        return
    for phase in play.phases:
        yield from _each(words.side, phase.side)
        yield from _each(words.whole_unit, *phase.who)
        yield from _each(words.terrain, *phase.along)
    if zones := play.zones_of_control:
        yield from _each(words.whole_unit, *zones.who)
        yield from _each(words.terrain, *zones.not_across)
    if bombardment := play.bombardment:
        yield from _each(words.whole_unit, *bombardment.who)
        yield from _each(words.terrain, *bombardment.blocked_by)
    yield from _each(words.stat, play.rally.stat)


def sides_named(battle: Battle) -> list[Located]:
    """Each mention of a side that must have a force in the battle."""
    sides = [battle.first, *battle.turn_order, *(side for team in battle.teams for side in team)]
    sides += [force.entry_chosen_by for force in battle.forces.values()]
    for victory in battle.victory:
        sides += [victory.side, *(part.eliminate for part in victory.parts)]
    if points := battle.victory_points:
        sides += [points.margin_for, *(award.side for award in points.awards), *(row.side for row in points.results)]
    return [side for side in sides if side]


def zones_of(board: Map) -> Vocabulary:
    return Vocabulary(f"zone of map '{board.id}'", board.zones, ("zones",))


def _in_force(words: Vocabularies, zones: Vocabulary | None, force: Force) -> Iterator[Reference]:
    yield from _each(words.fielded, *force.units, *force.at, *force.within, *force.pool)
    yield from _each(words.unit, *force.reduced)
    if force.from_stats:
        yield from _each(words.own_stat, force.from_stats.at, force.from_stats.turn)
    yield from _each(words.part, *force.lost)
    for purchase in force.buy:
        yield from _each(words.fielded, *purchase.from_)
        yield from _each(words.unit, *purchase.most, *purchase.suggested)
    for arrival in force.arrives:
        yield from _each(words.fielded, *arrival.units)
    for limit in force.limits:
        yield from _each(words.selector, *limit.who)
    if zones:
        yield from _each(zones, *force.setup, *force.enters, *force.within.values())
        yield from _each(zones, *force.supply, *force.controls)
        yield from _each(zones, *(force.replacements.enters if force.replacements else ()))
        yield from _each(zones, *(limit.zone for limit in force.limits))
        yield from _each(zones, *(zone for arrival in force.arrives for zone in arrival.enters))


def _in_victory(words: Vocabularies, zones: Vocabulary | None, battle: Battle) -> Iterator[Reference]:
    # The subject of `eliminate` is among the sides named.
    subjects = {"achieve": words.fact, "collect": words.marker, "enemy_is": words.condition, "eliminate": None}
    subjects |= dict.fromkeys((*ZONE_GOALS, "control"), zones)
    for part in battle.goals:
        goal, subject = part.goal
        if vocabulary := subjects.get(goal, words.unit):
            yield from _each(vocabulary, subject)
        yield from _each(words.selector, *part.who)
    for award in battle.awards:
        yield from _each(words.victim, *award.destroy)
        yield from _each(words.selector, *award.who)
        if zones:
            yield from _each(zones, award.hold, award.exit)
