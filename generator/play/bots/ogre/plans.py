"""The questions that a side faces in a battle of Ogre's kind, and what each answer does to the tactics' weights."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.play.bots.ogre.knowledge import DIRECT, Knowledge
from generator.play.bots.ogre.scoring import has_dares
from generator.play.bots.ogre.values import gains_up_close, markers_spent_by
from generator.play.bots.ogre.weights import Weights
from generator.play.bots.plans import Answer, Plan, Questions
from generator.play.bots.purchases import purchase_questions
from generator.play.ogre.rulebook import OgreType

_CHOSEN = ("before_moving", "instead_of_moving", "instead_of_firing", "ramming")


class Leaning(NamedTuple):
    """It multiplies each weight whose name starts with a key of `factors`."""

    words: str
    factors: dict[str, float] = {}


_LEANINGS = {
    "aim": {
        "usual": Leaning("shoots at guns and tracks alike"),
        "tracks": Leaning("shoots at tracks first", {"at_tracks": 2.5}),
        "guns": Leaning("shoots at guns first", {"at_tracks": 0.35, "duel_box_in_haste": 0.6}),
        "longest": Leaning("shoots off the longest guns first", {"delay": 6}),
    },
    "workers": {
        "usual": Leaning("shoots at whoever spends loot as at any other"),
        "first": Leaning("shoots first at whoever spends loot", {"at_workers": 100}),
    },
    "risk": {
        "usual": Leaning("takes fair risks"),
        "rash": Leaning("presses on whatever it loses", {"risk": 0.15, "big_risk": 0.2}),
        "wary": Leaning("keeps out of range where it can", {"risk": 2.5, "big_risk": 2}),
    },
    "strike": {
        "usual": Leaning("strikes when enough of its force can"),
        "at-once": Leaning("strikes with each unit as soon as it can", {"mass": 0, "guard_fire": 2.5}),
        "massed": Leaning(
            "waits until most of its force can strike together", {"mass": 2.2, "last_turns": 0.4, "guard_fire": 0.4}
        ),
    },
    "chase": {
        "usual": Leaning("heads the enemy off"),
        "close": Leaning("closes in hard", {"chase": 6, "closing": 2, "big_chase": 2.5, "guarding": 0.4}),
        "stand": Leaning("lets the enemy come to it", {"closing": 0.1, "big_chase": 0.15, "guarding": 5}),
    },
    "line": {
        "usual": Leaning("sets up in the middle of its ground"),
        "forward": Leaning("sets up as far forward as it can", {"rally": 0}),
        "back": Leaning("sets up well back", {"rally": 2}),
        "rear": Leaning("sets up at the very back", {"rally": 3}),
    },
    "guns": {
        "usual": Leaning("sets its slow guns where they cover the way in"),
        "forward": Leaning("sets its slow guns well forward", {"battery_rally": 0, "battery_reach": 1.7}),
        "back": Leaning("sets its slow guns well back", {"battery_rally": 3, "battery_reach": 0.4}),
    },
    "haste": {
        "usual": Leaning("fights what is in its way"),
        "rush": Leaning("makes haste", {"advance": 4, "big_advance": 2, "big_urge": 20}),
        "fight": Leaning("edges forward, and fights whatever comes near", {"advance": 0.2, "big_advance": 0.3}),
    },
    "rams": {
        "usual": Leaning("rams when it pays"),
        "eager": Leaning("rams whenever it can", {"price_of_rams": 0.25}),
        "never": Leaning("hardly ever rams", {"price_of_rams": 4}),
    },
    "loot": {
        "usual": Leaning("takes its loot from the enemy"),
        "salvage": Leaning("strips its own big unit for loot", {"mass": 0, "risk_working": 0.2, "risk_lasting": 0.2}),
    },
    "one-shots": {
        "usual": Leaning("keeps its one-shots for good targets"),
        "spend": Leaning("fires its one-shots at the first chance", {"hoarding": 0}),
        "keep": Leaning("keeps its one-shots to the last", {"hoarding": 4}),
    },
}
_TIMING = {
    "together": Answer("keeps its fast units out of reach until the rest are up"),
    "ahead": Answer("sends its fast units in a turn before the rest"),
    "at-once": Answer("sends each unit on as fast as it can go"),
}
_POSTS = {
    "far": Answer("sets up what it must guard as far off as it can"),
    "other": Answer("sets up what it must guard at the other end of the back row"),
    "middle": Answer("sets up what it must guard in the middle of the back row"),
}
_STANDS = {
    "far": _POSTS["far"],
    "center": Answer("sets up what it must guard in the center of its ground"),
    "front": Answer("sets up what it must guard as far forward as it can"),
}
_AHEAD = {"fight": Answer("fights on when it is ahead"), "away": Answer("keeps away once it is ahead")}
_TEAMWORK = {
    "close": Answer("has its units allow for each other", is_plain=True),
    "none": Answer("has each unit fight for itself"),
}
_ESCORT = {"close": Answer("keeps its small units round its big one"), "out": Answer("sends its small units out ahead")}
_WORK = {"near": Answer("keeps its work until an enemy is near"), "at-once": Answer("does its work at once")}
_INFANTRY = {"whole": Answer("keeps its infantry together"), "split": Answer("splits its infantry into single squads")}
_RIDES = {
    "drop": Answer("drops its passengers beside the enemy"),
    "crash": Answer("rams with its passengers aboard"),
    "walk": Answer("has its infantry walk"),
}


def weights_for(weights: Weights, plan: Plan) -> Weights:
    changed = weights._asdict()
    for question, answer in plan.items():
        for start, factor in _LEANINGS.get(question, {}).get(answer, Leaning("")).factors.items():
            changed |= {name: value * factor for name, value in changed.items() if name.startswith(start)}
    return Weights(**changed)


def questions_for(known: Knowledge, side: int) -> Questions:
    """Only those that can make a difference to this side."""
    book, values = known.values.book, known.values
    own = [book.types[id_] for id_ in sorted(book.forces[side].unit_ids)]
    movers = [type_ for type_ in own if type_.moves[-1]]
    questions = purchase_questions(book, side, known.worth)
    for name in _leanings_for(known, side, own, movers):
        questions[name] = {id_: Answer(leaning.words) for id_, leaning in _LEANINGS[name].items()}
    if "one-shots" in questions and any(gains_up_close(type_, way) for type_ in own for way in type_.ways):
        questions["one-shots"]["close"] = Answer("holds its one-shots until they can be fired from close by")
    if movers and known.lanes:
        routes = {DIRECT: Answer("takes the shortest way"), **known.lanes.routes(max(movers, key=known.worth).mobility)}
        questions["route"] = dict(sorted(routes.items(), key=lambda route: route[0] != known.usual_route))
        if len({type_.moves[-1] + type_.second_move for type_ in movers}) > 1:
            questions["timing"] = _TIMING
    if movers and known.leashes:
        leashes = {str(far): Answer(f"stays {_near(far)} the enemy's goal") for far in known.leashes}
        questions["leash"] = {"none": Answer("goes out to meet the enemy")} | leashes
    if known.enemy_lanes and "line" in questions and (fronts := known.enemy_lanes.fronts()):
        questions["front"] = fronts
    loose = (counter for counter in book.forces[side].counters if counter.start.bit_count() > 1)
    if wards := [book.types[counter.of] for counter in loose if counter.of in values.warded]:
        questions["post"] = _STANDS if all(ward.moves[-1] for ward in wards) else _POSTS
    # A building cannot keep away, and whoever has yet to take one is not ahead.
    at_stake = (book.types[id_] for id_ in (*values.hunted, *values.warded) if id_ in book.types)
    has_a_building_at_stake = any(not type_.moves[-1] for type_ in at_stake) and not book.awards
    if movers and book.turns and not has_a_building_at_stake:
        questions["ahead"] = _AHEAD
    if known.raiders is not None:
        questions["teamwork"] = _TEAMWORK
    if known.escorts:
        questions["escort"] = _ESCORT
    if any(counter.squads > 1 for counter in book.forces[side].counters):
        questions["infantry"] = _INFANTRY
    if any("passengers" in type_.allowed for type_ in own):
        questions["rides"] = _RIDES
    if values.plays_for_score and has_dares(own):
        questions["work"] = _WORK
    for force in book.forces:
        if force.chooser == side:
            zones = {zone: Answer(f"has the enemy come in by {zone.replace('_', ' ')}") for zone in force.enters}
            questions["entry"] = {"far": Answer("has the enemy come in as far off as it can")} | zones
    return questions | dict(_optional_rules(own))


def _near(hexes: int) -> str:
    return "beside" if hexes == 1 else f"within {hexes} hexes of"


def _leanings_for(known: Knowledge, side: int, own: list[OgreType], movers: list[OgreType]) -> list[str]:
    book, team = known.values.book, known.values.team
    forces = (force for force, other in zip(book.forces, book.teams, strict=True) if other != team)
    foes = [book.types[id_] for force in forces for id_ in force.unit_ids]
    faces_a_big_unit = any(foe.is_big for foe in foes)
    can_ram = any(one.is_big or (faces_a_big_unit and not one.has_squads) or one.ram.is_hover for one in movers)
    matters = {
        "aim": faces_a_big_unit,
        "workers": any(any(markers_spent_by(foe)) for foe in foes),
        "risk": movers,
        "strike": not known.lanes and any(not type_.is_big for type_ in movers),
        "chase": movers and (not known.lanes or book.awards),
        "line": not known.lanes and any(counter.start for counter in book.forces[side].counters),
        "guns": not known.lanes and any(type_.ways and type_.moves[-1] < 2 for type_ in own),
        "haste": movers and known.lanes,
        "rams": (book.ramming and can_ram) or any("ramming" in type_.routines for type_ in movers),
        "loot": known.values.collected and any(known.appraiser.salvaging[type_] for type_ in own),
        "one-shots": any(_has_one_shots(type_, book.damage[side].get(type_.id, {})) for type_ in own),
    }
    return [name for name, does in matters.items() if does]


def _has_one_shots(type_: OgreType, lost: Mapping[str, int]) -> bool:
    return any(line.store is not None or (line.one_shot and lost.get(line.id, 0) < line.count) for line in type_.lines)


def _optional_rules(own: list[OgreType]) -> Iterator[tuple[str, dict[str, Answer]]]:
    routines = [routine for type_ in own for when in _CHOSEN for routine in type_.routines.get(when, ())]
    routines += [way.routine for type_ in own for way in type_.ways if way.routine]
    # One that only spends markers has no price but those, and one that only sets a gun's figures has none at all.
    for routine in (one for one in routines if not one.cost and len(one.do) > 1 and one.aims_at != "friend"):
        answers = {"usual": f"uses {routine.name} when it pays", "eager": f"uses {routine.name} whenever it can"}
        answers["never"] = f"never uses {routine.name}"
        yield routine.path, {id_: Answer(words) for id_, words in answers.items()}
