"""How a bot plays: the figures that a plan, or being `basic`, changes. A typical unit is worth 1."""

from math import inf
from typing import NamedTuple


class PlayStyle(NamedTuple):
    # Whether it sees what the enemy can do next turn, cuts retreats and saves its cards.
    looks_ahead: bool = True
    # How much of the harm that the enemy could do to a unit it expects.
    caution: float = 0.5
    # How much of that is left for a unit on the attack, and how far each friend nearby lessens it.
    daring: float = 0.5
    company: float = 0.12
    # How likely it thinks the enemy is to surround a unit that it could.
    encircling: float = 0.9
    # What a turn's march toward a goal is worth, and a turn's march back to its place in a line.
    haste: float = 0.3
    discipline: float = 0.06
    # How many hexes in front of a place it makes its stand, and what each hex is worth that its zones newly cover.
    depth: int = 1
    screen: float = 0.03
    # The share of a prize that it is worth to keep the enemy out of one hex next to it.
    # Left out, that is worth something only where units cannot stack in the prize itself.
    shield: float | None = None
    # What it is worth to stand next to an enemy, which hinders its next move.
    pinning: float = 0.05
    # The least that an attack must gain. It is charged so much of its units' detours, and of their added danger.
    least_gain: float = 0.03
    reluctance: float = 0.04
    wariness: float = 0.35
    # What it is worth to push back an enemy that is in the way.
    ground: float = 0.3
    # An attack on a place that would get less than this share of what it needs is called off.
    massing: float = 0.6
    # How much it still wants what it lacks, while it would win as things stand.
    greed: float = 0.8
    # How much it wants to seek the enemy out, where kills win.
    hunger: float = 1.0
    # It fills a place with units once so many typical enemies are about to fall on it. With 0, it always does.
    garrison: float = 1.2
    # The id of a prize that it does without, and the crossings at which it keeps a unit.
    concedes: str = ""
    outposts: tuple[int, ...] = ()
    # The id of the prize that comes first, its way there, and the turn before which it keeps out of reach.
    first: str = ""
    route: str = ""
    waits_until: int = 0
    # With how many turns to spare units set off to leave the map.
    spare_turns: float = 2.0
    # The turn in which to play each card that lasts one, where the plan says.
    card_turns: tuple[tuple[str, int], ...] = ()


STRONG = PlayStyle()
# A side that has ground to take cannot spare units to sit in what it has.
INVADING = PlayStyle(garrison=4)
# Where units cannot stack, a place is only as strong as the ring round it.
RINGING = PlayStyle(shield=0.3, discipline=0.5)
# In a race to break the enemy, to strike first counts for more than where that leaves a unit.
RACING = PlayStyle(caution=0.35, wariness=0.12, daring=0.3, company=0.08, encircling=0.3, depth=2, least_gain=0.06)
BASIC = PlayStyle(
    looks_ahead=False,
    caution=0,
    pinning=0,
    discipline=0.2,
    screen=0,
    shield=0,
    least_gain=0,
    reluctance=0.2,
    wariness=0.25,
    ground=0.35,
    greed=1,
    garrison=inf,
)
