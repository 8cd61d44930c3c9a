"""A playtest -> one web page that needs nothing else: charts, shaded maps, and games to step through."""
