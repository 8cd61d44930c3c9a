"""Small pictures of the map with counters on it: setups, lessons and examples of play."""
