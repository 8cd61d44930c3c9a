"""Drawings, and the means to make and write them. Knows no game and no pack."""
