"""A game -> drawings of its pieces and booklet. Knows no paper."""
