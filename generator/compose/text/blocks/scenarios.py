"""A scenario as blocks: in full for the booklet, and in short for its card."""

from dataclasses import replace

from generator.compose.text.blocks import forces, victory, victory_points
from generator.compose.text.blocks.losses import loss_tracks
from generator.compose.text.blocks.naming import setup_order
from generator.compose.text.blocks.placing import hex_list, is_all_listed
from generator.compose.text.blocks.rules import brief_blocks, led_by, rule_blocks, rulings_about
from generator.compose.text.blocks.tables import events_ruled_out, events_table
from generator.compose.text.blocks.variants import differences, own_rules, sets_up_differently, side_orders, variants_of
from generator.compose.text.scope import Scope, anchor_of, choose
from generator.compose.text.setup_plan import is_an_army, needs_full_width, placed_counters
from generator.graphics.document import Beside, Block, Heading, Listing, Paragraph, Picture, Spread, joined, rich, run
from generator.pack.model import Battle, Game, Scenario

_DIAGRAM_WIDTH, _WIDER_DIAGRAM = 38, 51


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
    has_armies = is_an_army(placed_counters(game.maps[scenario.map], scenario))
    if len(opening) == 1 and isinstance(opening[0], Paragraph) and not has_armies:
        opening = [replace(opening[0], keep_with_next=True)]
    blocks = [Spread(opens=True), Heading(title, 2, scope.show(scenario)), *opening]
    diagram = _diagram(game, scenario)
    strengths, setup = _strengths(game, scenario, ", "), _setup(scope, scenario)
    if diagram.width:
        listed = _strengths(game, scenario, "\n")
        roomier = Beside(replace(diagram, width=_WIDER_DIAGRAM), listed)
        blocks += [Beside(diagram, listed, roomier), *setup]
    elif has_armies:
        # The lists are what players set up from, so they come first, on one page.
        setup = [replace(block, is_kept_whole=True) if isinstance(block, Listing) else block for block in setup]
        blocks += [*strengths, *setup, diagram]
    else:
        blocks += [*strengths, diagram, *setup]
    blocks += outcome(scope, scenario)
    for rule in own_rules(game, scenario):
        blocks += rule_blocks(scope, rule)
    blocks += rulings_about(scope, anchor_of(scenario))
    blocks += [Spread(opens=False), *prose.blocks(scenario.notes), Spread(opens=False)]
    for variant in variants_of(scenario):
        blocks.append(Heading(rich("Variant: ", variant.name), 3, scope.show(variant)))
        blocks += prose.blocks(variant.text) + differences(scope, scenario, variant)
        if sets_up_differently(game, scenario, variant):
            blocks.append(_diagram(game, variant))
        for rule in own_rules(game, variant):
            blocks += rule_blocks(scope, rule)
        blocks += rulings_about(scope, anchor_of(variant)) + prose.blocks(variant.notes)
    return blocks


def scenario_card(scope: Scope, scenario: Scenario, *, in_short: bool = False) -> list[Block]:
    game, prose, events = scope.game, scope.prose, scope.mix.possibilities[scenario.id].events
    blocks = _strengths(game, scenario, ", ") + _setup(scope, scenario) + outcome(scope, scenario)
    blocks += brief_blocks(prose, own_rules(game, scenario))
    if events and in_short:
        blocks += events_ruled_out(game, prose, events)
    elif events:
        blocks += events_table(game, prose, events, "Possible here")
    return blocks + forces.turn_track(game, scenario) + loss_tracks(game, scenario)


def _diagram(game: Game, battle: Battle) -> Picture:
    return Picture("setup", battle.full_id, None if needs_full_width(game, battle) else _DIAGRAM_WIDTH)


def _strengths(game: Game, battle: Battle, separator: str) -> list[Block]:
    sides = (side for side in setup_order(battle) if not is_all_listed(battle.forces[side]))
    return [block for side in sides for block in forces.strength(game, battle, side, separator)]


def _setup(scope: Scope, battle: Battle) -> list[Block]:
    game, sides = scope.game, setup_order(battle)
    blocks = [block for side in sides for block in forces.purchases(game, battle, side)]
    summary = joined(" ", filter(None, forces.sequence(game, battle).values()))
    blocks += led_by(run("Setup.", "bold"), [Paragraph(summary, keep_with_next=True)])
    for side in sides:
        blocks += forces.orders_item(game, side, list(side_orders(scope, battle, side).values()))
        blocks += hex_list(game, battle, side)
    return blocks + scope.prose.blocks(battle.setup) + forces.reinforcements(game, battle)


def outcome(scope: Scope, battle: Battle) -> list[Block]:
    blocks = victory.victories(scope.game, scope.prose, battle) + victory.ending(scope.game, battle)
    return blocks + victory_points.awards(scope.game, battle) + victory_points.margins(scope.game, battle)
