"""The rules of a classic game: zones of control, a table of its own, retreats and steps. docs/classic.md rules."""
