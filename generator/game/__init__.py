"""What a pack means: hexes, the ruleset, what can happen, the counter mix and the odds. Draws nothing."""
