"""How the conversion plugs into the pipeline."""

from generator.systems.add_on import AddOn
from generator.systems.ratings import blocks
from generator.systems.ratings.checks import check
from generator.systems.ratings.derive import derive

RATINGS = AddOn(
    derive=derive,
    check=check,
    blocks={
        "ratings_table": blocks.ratings_table,
        "statistics_table": blocks.statistics_table,
        "class_table": blocks.class_table,
        "conversion": blocks.conversion,
        "pooled_fire": blocks.pooled_fire,
        "missile_log": blocks.missile_log,
    },
)
