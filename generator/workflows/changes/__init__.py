"""Two versions of a pack -> what changed, what that does to the odds, and what to reprint."""

from generator.workflows.changes.compare import Diff, Patch, diff

__all__ = ["Diff", "Patch", "diff"]
