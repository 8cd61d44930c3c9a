"""A map's hexes, zones and lines are where they can be."""
