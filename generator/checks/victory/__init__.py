"""Each side can win, and every goal, rule and result can come about."""
