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
    # However bold it is, how much it minds leaving a unit unstacked where the enemy could maul it.
    straying: float = 0
    # How likely it thinks the enemy is to surround a unit that it could.
    encircling: float = 0.9
    # What a turn's march toward a goal is worth, and a turn's march back to its place in a line.
    haste: float = 0.3
    discipline: float = 0.06
    # How many hexes in front of a place it makes its stand, and what each hex is worth that its zones newly cover.
    depth: int = 1
    screen: float = 0.03
    # With several places to keep, what each hex nearer to one reserve for them all is worth. With 0 it keeps none.
    muster: float = 0
    # What it is worth to have friends in another hex nearby.
    cohesion: float = 0
    # The share of a prize that it is worth to keep the enemy out of one hex next to it.
    # Left out, that is worth something only where units cannot stack in the prize itself.
    shield: float | None = None
    # Within the enemy's reach: what each column of cover is worth, and standing next to one to hinder its move.
    cover: float = 0.12
    pinning: float = 0.05
    # The share of a place's worth that it counts long before the end, when the place could yet change hands.
    tenacity: float = 0.4
    # How much it minds what an attack may cost it. A unit that hangs back may be lost anyway.
    thrift: float = 1.0
    # The least that an attack must gain. It is charged so much of its units' detours, and of their added danger.
    least_gain: float = 0.03
    reluctance: float = 0.02
    wariness: float = 0.35
    # What it is worth to push back an enemy that is in the way.
    ground: float = 0.3
    # What it is worth to advance after combat, all else being equal.
    pursuit: float = -0.1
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
    # Whether it sets up to hold every place, whatever it means to give up or put first.
    starts_garrisoned: bool = False
    # Whether it sets up round its reserve, and names its garrisons once it has seen where the enemy is going.
    starts_massed: bool = False
    # The id of the prize that comes first, its way there, and the turn before which it keeps out of reach.
    first: str = ""
    route: str = ""
    waits_until: int = 0
    # With how many turns to spare units set off to leave the map.
    spare_turns: float = 2.0
    # The turn in which to play each card that lasts one, where the plan says.
    card_turns: tuple[tuple[str, int], ...] = ()


# A side with places to keep lets the enemy come, and stays near enough to fall on whatever comes first.
STRONG = PlayStyle(
    company=0.3,
    encircling=0.7,
    haste=0.2,
    screen=0,
    muster=0.07,
    cohesion=0.05,
    cover=0.2,
    pinning=0.07,
    tenacity=0.5,
    wariness=0.3,
    ground=0.08,
    garrison=1,
)
# A side that has ground to take cannot spare units to sit in what it has, nor lose them one by one.
INVADING = PlayStyle(
    caution=0.4,
    company=0.35,
    straying=1.2,
    encircling=0.8,
    haste=0.25,
    cohesion=0.02,
    cover=0.06,
    tenacity=0.2,
    thrift=0.9,
    least_gain=0,
    wariness=0.22,
    ground=0.1,
    garrison=2,
)
# Where units cannot stack, a place is only as strong as the ring round it.
RINGING = PlayStyle(shield=0.5, discipline=0.5, depth=2, screen=0.08, cover=0.05, least_gain=0.15)
# In a race to break the enemy, to strike first counts for more than where that leaves a unit.
RACING = PlayStyle(
    caution=0.35,
    wariness=0.03,
    daring=0.3,
    company=0.08,
    encircling=0.6,
    haste=0.17,
    depth=2,
    screen=0.01,
    cover=0.05,
    thrift=0.7,
    least_gain=0,
    ground=0.1,
    pursuit=0.05,
)
BASIC = PlayStyle(
    looks_ahead=False,
    caution=0,
    cover=0,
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
