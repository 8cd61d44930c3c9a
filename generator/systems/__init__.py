"""Add-on rule sets. Each lives in its own folder, and wakes when a pack has its section."""

from generator.pack.pack import Pack
from generator.systems.add_on import AddOn


def add_ons_for(pack: Pack) -> list[AddOn]:
    """Ratings come first, since a campaign needs the points and moves that they work out."""
    wanted = []
    # Statistics with no `ratings` to convert them are an error that only that system can explain.
    if pack.game.ratings or any(unit.has_statistics for unit in pack.game.units.values()):
        from generator.systems.ratings import RATINGS

        wanted.append(RATINGS)
    if pack.game.campaign:
        from generator.systems.campaign import CAMPAIGN

        wanted.append(CAMPAIGN)
    return wanted
