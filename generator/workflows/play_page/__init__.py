"""The page on which a game is played: served by `bagkit play`, or in a release."""
