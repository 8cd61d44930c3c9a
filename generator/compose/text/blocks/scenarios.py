"""A scenario as blocks: in full for the booklet, and in short for its card."""

from dataclasses import replace

from generator.base.phrases import listed
from generator.compose.text.blocks.rules import brief_blocks, in_print_order, led_by, rule_blocks, rulings_about
from generator.compose.text.blocks.tables import events_table
from generator.compose.text.prose import Prose
from generator.compose.text.scope import Scope, anchor_of, choose
from generator.game.mix import Mix
from generator.game.selectors import component
from generator.graphics.document import Beside, Block, Heading, Paragraph, Picture, Rich, plain, rich, run
from generator.pack.model import Force, Game, Rule, Scenario, Victory, Zone
from generator.pack.model.victory import GOALS

_DIAGRAM_WIDTH = 38


def scenario_label(scenario: Scenario) -> str:
    return "Scenario" if scenario.number is None else f"Scenario {scenario.number}"


def scenarios(scope: Scope, *ids: str) -> list[Block]:
    """These scenarios in full; with no ids, those not yet printed."""
    chosen = choose(scope.game.scenarios, ids, "scenario") or scope.not_yet_shown(scope.mix.scenarios)
    in_the_kit = (scenario for scenario in chosen if scenario.id in scope.mix.possibilities)
    return [block for scenario in in_the_kit for block in _in_full(scope, scenario)]


def _in_full(scope: Scope, scenario: Scenario) -> list[Block]:
    game, prose = scope.game, scope.prose
    title = rich("" if scenario.number is None else f"{scenario.number}. ", scenario.name)
    opening = prose.blocks(scenario.text)
    if len(opening) == 1 and isinstance(opening[0], Paragraph):
        opening = [replace(opening[0], keep_with_next=True)]
    blocks = [Heading(title, 2, scope.show(scenario)), *opening]
    blocks.append(Beside(Picture("setup", scenario.id, _DIAGRAM_WIDTH), _forces(game, scope.mix, scenario, "\n")))
    blocks += _setup(game, prose, scenario) + _victory(game, prose, scenario)
    for rule in _own_rules(game, scenario):
        blocks += rule_blocks(scope, rule)
    return blocks + rulings_about(scope, anchor_of(scenario)) + prose.blocks(scenario.notes)


def scenario_card(scope: Scope, scenario: Scenario) -> list[Block]:
    game, prose, events = scope.game, scope.prose, scope.mix.possibilities[scenario.id].events
    blocks = _forces(game, scope.mix, scenario, ", ") + _setup(game, prose, scenario) + _victory(game, prose, scenario)
    blocks += brief_blocks(prose, _own_rules(game, scenario))
    return blocks + events_table(game, prose, events, "Possible here") if events else blocks


def _own_rules(game: Game, scenario: Scenario) -> list[Rule]:
    return in_print_order(rule for rule in game.rules.values() if scenario.id in rule.only_in)


def _name(game: Game, id_: str) -> str:
    found = component(game, id_) or game.rules.get(id_)
    return found.name if found else id_.replace("_", " ")


def _sides(scenario: Scenario) -> list[str]:
    """The side that sets up comes before the one that enters."""
    return sorted(scenario.forces, key=lambda side: (bool(scenario.forces[side].enters), side))


def _zone_name(zone: Zone) -> str:
    if len(zone.hexes) == 1 and not (zone.rows or zone.columns or zone.around):
        return f"hex {zone.hexes[0]}"
    if zone.around:
        return f"the {zone.label} (within {zone.radius} of {zone.around})"
    spans = (("row", zone.rows), ("column", zone.columns))
    where = [f"{word}\xa0{span}" if span.low == span.high else f"{word}s\xa0{span}" for word, span in spans if span]
    return f"the {zone.label} ({', '.join(where)})" if where and not zone.hexes else f"the {zone.label}"


def _orders(game: Game, scenario: Scenario, force: Force) -> str:
    zones = game.maps[scenario.map].zones
    sentences = [f"{_name(game, unit)} in hex {spot.hex}." for unit, spots in force.at.items() for spot in spots]
    apart = {unit: zone for unit, zone in force.within.items() if (zone,) != force.setup}
    sentences += [f"{_name(game, unit)} in {_zone_name(zones[zone])}." for unit, zone in apart.items()]
    if force.setup:
        sentences.append(f"{'Set up the rest' if sentences else 'Set up'} in {_zone_name(zones[force.setup[0]])}.")
    if len(force.enters) == 1:
        sentences.append(f"Arrive at {_zone_name(zones[force.enters[0]])}.")
    elif force.enters:
        sentences.append(f"Arrive at the {listed((zones[z].label for z in sorted(force.enters)), 'or', most=None)}.")
    return " ".join(sentences)


def _forces(game: Game, mix: Mix, scenario: Scenario, separator: str) -> list[Block]:
    order = {str(found.id): index for index, found in enumerate(mix.components)}
    blocks: list[Block] = []
    for side in _sides(scenario):
        units = scenario.forces[side].units
        parts: list[object] = [run(game.sides[side].name, "bold"), run(":", "bold")]
        for index, id_ in enumerate(sorted(filter(units.get, units), key=lambda id_: (order.get(id_, 0), id_))):
            found = component(game, id_)
            name = found.short_name if found else id_
            parts += [separator if index else separator.lstrip(","), f"{units[id_]}\xa0×\xa0", name]
        blocks.append(Paragraph(rich(*parts)))
    return blocks


def _setup(game: Game, prose: Prose, scenario: Scenario) -> list[Block]:
    summary = rich("Map: ", game.maps[scenario.map].name, ".")
    if scenario.first:
        summary = rich(summary, " First to move: ", game.sides[scenario.first].name, ".")
    if scenario.turns:
        summary = rich(summary, f" Last turn:\xa0{scenario.turns}.")
    blocks = led_by(run("Setup.", "bold"), [Paragraph(summary, keep_with_next=True)])
    for side in _sides(scenario):
        force = scenario.forces[side]
        orders = rich(_orders(game, scenario, force), " ", prose.inline(force.text))
        if plain(orders).strip():
            blocks.append(_bulleted(rich(game.sides[side].name, ": ", orders)))
    return blocks + prose.blocks(scenario.setup)


def _bulleted(text: Rich) -> Paragraph:
    return Paragraph(text, "•", 1, tight=True)


def _victory(game: Game, prose: Prose, scenario: Scenario) -> list[Block]:
    def order(victory: Victory) -> tuple[object, ...]:
        return GOALS.index(victory.goal[0]), victory.goal[1], victory.count, victory.text or ""

    blocks: list[Block] = []
    for side in (*_sides(scenario), None):
        ways = sorted((victory for victory in scenario.victory if victory.side == side), key=order)
        lead = rich("To win as ", game.sides[side].name, font="bold") if side else rich("Draw", font="bold")
        goals = [_goal(game, prose, scenario, victory) for victory in ways]
        if len(goals) == 1:
            blocks.append(Paragraph(rich(lead, run(". ", "bold"), goals[0])))
        elif goals:
            blocks += [Paragraph(rich(lead, ", any one of:"), keep_with_next=True), *map(_bulleted, goals)]
    return blocks


def _goal(game: Game, prose: Prose, scenario: Scenario, victory: Victory) -> Rich:
    goal, subject = victory.goal
    zone = game.maps[scenario.map].zones.get(subject)
    name, count = _name(game, subject), victory.count
    some, them = (f"the {name}", "it") if count == 1 else (f"{count} × {name}", "them")
    units = "a unit" if count == 1 else f"{count} units"
    standard = {
        "destroy": f"Destroy {some}.",
        "immobilize": f"Destroy {some} or reduce {them} to Move\xa00.",
        "reach": f"Move {units} into {_zone_name(zone) if zone else name}.",
        "survive": f"Keep {some} in play to the end of turn {scenario.turns}.",
        "achieve": f"Achieve {name} {count} times." if count > 1 else f"Achieve {name}.",
        "collect": f"Collect {name} worth {count} or more.",
    }
    lead = rich(victory.name, ": ", font="italic") if victory.name else ()
    return rich(lead, prose.inline(victory.text) or standard[goal])
