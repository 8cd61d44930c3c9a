"""Plays a battle from its rulebook, which is plain JSON. It uses only the standard library, so it runs in a browser.

`core/` has what all games share, and each family of rules has a folder. `session.py` is one game for a caller.
"""
