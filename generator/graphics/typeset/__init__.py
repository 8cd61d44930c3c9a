"""Blocks -> shapes of a given width, cut into pages. Cards, legends and the booklet all use it."""
