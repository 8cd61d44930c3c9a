"""Bots play a pack's battles many times, and the results are put in words. `run.py` is the way in."""
