"""The mix -> counters. `batches.py` is the way in, and `face.py` draws one face from its rows."""
