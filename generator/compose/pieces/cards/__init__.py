"""The pack -> cards. `deck.py` says what goes on each, and `frame.py` sets it."""
