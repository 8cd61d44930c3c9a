"""A map -> its drawing, in parts. `hex_map.py` is the way in."""
