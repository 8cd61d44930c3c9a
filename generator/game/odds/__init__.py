"""A game -> exact odds from its combat table. Nothing here plays a battle."""
