"""Drawings -> pages: grids, backs, cut marks, tiles, imposition, stamps. Nothing here knows the game."""
