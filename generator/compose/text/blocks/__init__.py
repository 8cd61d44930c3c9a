"""The named blocks that pack text can call, such as {{ roster() }}."""

from generator.compose.text.blocks import roster, rules, scenarios, tables
from generator.compose.text.scope import NamedBlock
from generator.graphics.document import Break

STOCK_BLOCKS: dict[str, NamedBlock] = {
    "roster": roster.roster,
    "roster_table": roster.roster_table,
    "markers": roster.markers,
    "counter_key": roster.counter_key,
    "rules": rules.rules,
    "rulings": rules.rulings,
    "briefs": rules.briefs,
    "rolls": rules.rolls,
    "glossary": rules.glossary,
    "scenarios": scenarios.scenarios,
    "score_table": tables.score_table,
    "results_table": tables.results_table,
    "combat_table": tables.combat_table,
    "terrain_table": tables.terrain_table,
    "page_break": lambda _: [Break("page")],
    "back_cover": lambda _: [Break("back_cover")],
}
