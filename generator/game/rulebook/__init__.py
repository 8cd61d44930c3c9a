"""A game and one of its battles -> a rulebook of plain JSON, which is all that `play/` ever sees of a pack."""
