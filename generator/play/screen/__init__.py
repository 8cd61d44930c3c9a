"""A game -> what a web page draws, and back. The page knows no rule, so all that it shows is worked out here.

`desk.Desk.answer` is the one way in, for the local server and for a browser's worker alike.
A replay needs only the `camera`.
"""
