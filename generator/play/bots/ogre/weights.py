"""How much a planning bot cares about each thing. One point is about what a point of Attack is worth.

The figures come from self-play: each side's were moved, by turns, in whichever direction won it more games.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    # Whether it thinks beyond this phase at all: its setup, passengers, loot, and where the enemy is going.
    looks_ahead: bool = True
    goal: float = 60.0
    score_point: float = 0.3
    # Of an enemy that spends loot, as a share of its worth.
    at_workers: float = 1.0
    disabling: float = 0.4
    reach: float = 0.6
    second_move: float = 0.16

    # Against a big unit: a box of its track, and more as it nears its goal or its last box.
    at_tracks: float = 0.85
    box: float = 0.56
    box_when_close: float = 0.71
    box_when_few: float = 0.18
    one_shot: float = 0.17
    delay: float = 0.5
    restricted_gun: float = 0.055

    # A small unit waits until this share of the force can strike together, or the enemy is so many turns from its goal.
    mass: float = 0.3
    last_turns: float = 4.2
    fire_fighting: float = 3.0
    fire_waiting: float = 0.28
    risk_waiting: float = 0.34
    risk_fighting: float = 0.18
    # Of a fast unit that waits for the rest; of one whose work is with loot; of one that scores by being shot at.
    risk_early: float = 12.0
    risk_working: float = 1.0
    courting: float = 3.0
    risk_dodging: float = 1.1
    # These three scale what is fitted for a unit that guards against a lone big foe.
    risk_guarding: float = 1.0
    guard_fire: float = 1.0
    closing_on_guard: float = 1.0
    fear_of_one_shots: float = 0.079
    chase_fighting: float = 0.044
    closing_in: float = 1.0
    chase: float = 0.04
    # What a shot in some later turn is worth, beside one now.
    guarding: float = 0.7
    # For each hex that it strays past the leash of its plan.
    leash: float = 3.0
    advance: float = 1.5
    rally: float = 0.68
    battery_rally: float = 0.33
    battery_reach: float = 1.1
    shots_in_a_life: float = 1.9
    shots_in_safety: float = 3.8

    # A big unit of its own.
    big_hold: float = 9.0
    big_advance: float = 1.0
    # The least that a hex of the way counts for, however well a slow fight would suit it.
    big_urge: float = 0.4
    big_fire: float = 2.5
    big_chase: float = 1.5
    big_risk: float = 1.0
    risk_hunting: float = 0.2
    risk_lasting: float = 1.0
    duel_box: float = 1.5
    duel_box_in_haste: float = 9.0
    duel_box_at_leisure: float = 0.5
    odds_to_fight: float = 0.8
    price_of_rams: float = 1.0
    own_box: float = 0.65
    hoarding_in_a_brawl: float = 0.3
    hoarding_the_last: float = 0.35
    hoarding_for_its_quarry: float = 2.0
    hoarding: float = 0.7
    hoarding_under_fire: float = 0.3


STRONG = Weights()
# A point of the score counts for more than a tank, and none is scored by waiting.
BOLD = Weights(
    score_point=8.0,
    mass=0,
    at_tracks=0.7,
    fire_fighting=5.0,
    risk_guarding=1.3,
    guard_fire=1.75,
    closing_on_guard=0.7,
    guarding=1.7,
    advance=1.15,
    rally=0.3,
    big_chase=1.15,
    risk_hunting=0.1,
    price_of_rams=1.45,
)
_FORESIGHT = ("box_when", "delay", "mass", "risk", "big_risk", "own_box", "hoarding")
# It takes the best shot that it can get now, and otherwise walks straight at its goal or the enemy.
BASIC = Weights(looks_ahead=False, at_tracks=1, **{name: 0 for name in Weights._fields if name.startswith(_FORESIGHT)})
