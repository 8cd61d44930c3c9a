"""The bots of a classic game. `planner.py` is the way in."""
