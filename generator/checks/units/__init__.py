"""A unit has the figures that its kind and its face need."""
