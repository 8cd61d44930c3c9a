"""The `ratings` section of a pack."""

from generator.pack.model.base import Model


class Ratings(Model):
    """The constants of a conversion system."""
