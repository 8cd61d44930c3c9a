"""`bagkit balance`: the smallest edits that make a scenario even."""
