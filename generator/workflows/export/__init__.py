"""A kit -> a game for a virtual tabletop. `table.py` describes it once, and each program has a writer."""
