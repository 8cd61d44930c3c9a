"""The sheet that a player reads first: what to print, how to assemble it, and the bag label."""
