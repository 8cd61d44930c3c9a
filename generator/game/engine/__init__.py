"""Plays a battle. A game is a `State`, its `legal_actions`, and `apply`, which takes one action and the dice.

`rulebook.py` works out all that is fixed in a battle. `board.py` says how hexes are held.
"""
