"""Role-playing statistics -> the figures of a unit."""

from generator.compose.text.scope import by_name
from generator.systems.add_on import AddOn
from generator.systems.ratings import blocks, checks, derive

_BLOCKS = {
    **by_name(blocks.ratings_table, blocks.statistics_table, blocks.class_table),
    **by_name(blocks.conversion, blocks.pooled_fire, blocks.missile_log),
}
RATINGS = AddOn(derive.derive, checks.check, _BLOCKS)
