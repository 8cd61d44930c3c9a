"""Two versions of a pack -> what changed, what that does to the odds, and what to reprint."""
