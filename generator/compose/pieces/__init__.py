"""A pack -> a drawing of each counter, card and map. Nothing here knows about paper."""
