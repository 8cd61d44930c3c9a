"""The shape of a pack's YAML, as frozen pydantic models."""

from generator.pack.model.cards import Card, CardBlock
from generator.pack.model.combat import Combat
from generator.pack.model.conditions import Condition
from generator.pack.model.forces import Force
from generator.pack.model.game import Game
from generator.pack.model.maps import Map, Terrain, Zone
from generator.pack.model.play import PlayRules, TurnPhase
from generator.pack.model.records import Fighter, Record, System, Track
from generator.pack.model.roster import Component, Marker, Side, Unit, Weapon
from generator.pack.model.rules import Result, Rule, Ruling, Score, ScoreEvent, Trigger
from generator.pack.model.scenarios import Battle, Scenario
from generator.pack.model.victory import Goal, Victory
