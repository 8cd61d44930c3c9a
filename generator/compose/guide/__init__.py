"""What a player reads first: what to print, how to assemble it, and the label for the bag."""
