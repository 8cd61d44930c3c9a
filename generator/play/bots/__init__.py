"""Players that know no pack. Each sees the state and offers actions; none is ever given the dice."""
