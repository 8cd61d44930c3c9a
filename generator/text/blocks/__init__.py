"""The named blocks that pack text can call, such as {{ roster() }}."""

from generator.pack.pack import Pack
from generator.systems import add_ons
from generator.text.blocks import roster, rules, scenarios, tables
from generator.text.document import Break
from generator.text.writer import NamedBlock

_BLOCKS: dict[str, NamedBlock] = {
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


def named_blocks(pack: Pack) -> dict[str, NamedBlock]:
    return _BLOCKS | {name: block for add_on in add_ons(pack) for name, block in add_on.blocks.items()}
