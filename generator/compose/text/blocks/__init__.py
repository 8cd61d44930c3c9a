"""The named blocks that pack text can call, such as {{ roster() }}."""

from generator.compose.text.blocks import combat, counter_key, examples, roster, rules, scenarios, tables, terrain
from generator.compose.text.blocks.conditions import card_rules
from generator.compose.text.blocks.how_to_play import how_to_play, sequence_of_play
from generator.compose.text.scope import NamedBlock, by_name
from generator.graphics.document import Break

STOCK_BLOCKS: dict[str, NamedBlock] = {
    **by_name(roster.roster, roster.roster_table, roster.markers, counter_key.counter_key),
    **by_name(rules.rules, rules.rulings, rules.ruling_list, rules.briefs, rules.rolls, rules.glossary),
    **by_name(scenarios.scenarios, examples.examples),
    **by_name(tables.score_table, tables.results_table, combat.combat_table, terrain.terrain_table),
    **by_name(how_to_play, sequence_of_play, card_rules),
    "page_break": lambda _: [Break("page")],
    "back_cover": lambda _: [Break("back_cover")],
}
