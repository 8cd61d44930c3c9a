"""The one wording of a game, for play, replays and the booklet's examples.

The pack's own names come from a lexicon of plain JSON, which `compose.text.blocks.lexicon.py` makes.
"""
