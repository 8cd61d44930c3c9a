"""The shape of a pack's YAML, as frozen pydantic models."""

from generator.pack.model.battles import Force, Map, Scenario, Terrain, Victory, Zone
from generator.pack.model.cards import Card, CardBlock
from generator.pack.model.game import Game
from generator.pack.model.roster import Component, Fighter, Marker, Record, Side, System, Track, Unit, Weapon
from generator.pack.model.rules import Combat, Result, Rule, Ruling, Score, ScoreEvent, Target, Trigger

__all__ = [
    "Card", "CardBlock", "Combat", "Component", "Fighter", "Force", "Game", "Map", "Marker", "Record",
    "Result", "Rule", "Ruling", "Scenario", "Score", "ScoreEvent", "Side", "System", "Target", "Terrain",
    "Track", "Trigger", "Unit", "Victory", "Weapon", "Zone",
]  # fmt: skip
