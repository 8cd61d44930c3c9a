"""Tactics for games of Ogre's kind."""
