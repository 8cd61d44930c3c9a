"""Special rules, classic rules and examples of play can all be played."""
