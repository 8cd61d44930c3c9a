"""The `campaign` section of a pack."""

from generator.pack.model.base import Model


class Campaign(Model):
    """The constants of a campaign, and its order of battle."""
