"""A state -> its scene: the counters, markers, record cards and tallies that lie on the table."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from generator.play.core.rulebook import Json, Objective, Rulebook, WinCondition
from generator.play.core.state import State
from generator.play.core.victory import progress
from generator.play.ogre.conditions import Event, failed_test
from generator.play.ogre.state import OgreState
from generator.play.ogre.view import boxes_left
from generator.play.view import view_of
from generator.play.words.cast import Cast, counted

# By section, and then by a key that lasts, so that a frame need hold only what has changed.
Scene = dict[str, Any]
_NOTES = {"disabled": "disabled", "out_of_supply": "out of supply", "must_attack": "must attack"}
# Goals that start met, and are to be kept so.
_KEPT = {"attack_left": "Attack", "survive": "units"}


class FaceKey(NamedTuple):
    """Names one face of a counter. `step` counts from 0 for the front. `number` is its squads or worth, if any."""

    of: str
    side: str = ""
    letter: str = ""
    step: int = 0
    number: int = 0

    def __str__(self) -> str:
        return "|".join(map(str, self))

    @classmethod
    def read(cls, text: str) -> "FaceKey":
        of, side, letter, step, number = text.split("|")
        return cls(of, side, letter, int(step), int(number))


def scene_of(cast: Cast) -> Scene:
    state, view = cast.state, view_of(cast.state)
    pieces = {piece["id"]: _piece(cast, piece) for piece in view["pieces"]}
    pieces |= {piece["id"]: _piece(cast, piece) | {"is_lost": True} for piece in view.get("lost", ())}
    piles: dict[str, list[list[str]]] = {}
    for marker in view.get("markers", ()):
        piles.setdefault(marker["hex"], []).append(_marker(cast, marker["of"], marker["worth"]))
    scene = {"pieces": pieces, "piles": piles, "control": view.get("control", {}), "cards": {}}
    scene["tallies"] = list(_tallies(cast, view))
    if isinstance(state, OgreState):
        _add_lures(cast, state, pieces)
        big = (piece for piece in range(1, len(state.name)) if state.type[piece].is_big)
        scene["cards"] = {state.name[piece]: _card(cast, state, piece) for piece in big}
        scene["tallies"] += _running_totals(cast, state)
    return scene


def changes(before: Scene, after: Scene) -> Scene:
    """With None for what is gone. The tallies are a list, which is given whole."""
    found: Scene = {}
    for section, new in after.items():
        old = before.get(section, {})
        if new != old and isinstance(new, list):
            found[section] = new
        elif new != old:
            found[section] = {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
    return found


def _piece(cast: Cast, piece: Json) -> Json:
    id_, squads, due = piece["id"], piece.get("squads", 0), cast.state.due[cast.piece(piece["id"])]
    step = piece.get("step", 1) - 1 + piece.get("disabled", 0)
    notes = [counted(squads, "squad")] if squads else []
    notes += [words for key, words in _NOTES.items() if piece.get(key)]
    notes += [cast.lexicon["conditions"][condition] for condition in piece.get("conditions", ())]
    if "carrier" in piece:
        notes.append(f"aboard {cast.name(piece['carrier'])}")
    elif not piece.get("hex") and due > cast.state.turn:
        notes.append(f"from turn {due}")
    markers = [_marker(cast, mark) for mark in piece.get("marks", ()) if mark in cast.lexicon["markers"]]
    markers += [_marker(cast, loot["of"], loot["worth"]) for loot in piece.get("carries", ())]
    shown = {
        "name": cast.name(id_),
        "side": piece["side"],
        "face": str(FaceKey(piece["of"], piece["side"], cast.letter(id_) or "", max(step, 0), squads)),
        "hex": piece.get("hex"),
        "carrier": piece.get("carrier"),
        "notes": notes,
        "markers": markers,
        "is_warned": piece.get("must_attack") or piece.get("out_of_supply"),
    }
    return {key: value for key, value in shown.items() if value}


def _marker(cast: Cast, id_: str, worth: int = 0) -> list[str]:
    """Its face, and its name."""
    worth = worth if cast.lexicon["markers"][id_]["has_worth"] else 0
    return [str(FaceKey(id_, number=worth)), cast.marker(id_, worth)]


def _tallies(cast: Cast, view: Json) -> Iterator[tuple[str, str]]:
    state, lexicon = cast.state, cast.lexicon
    book = state.book
    if state.turn:
        yield "Turn", f"{state.turn} of {book.turns}" if book.turns else str(state.turn)
    if "score" in view:
        yield book.data["score"]["name"], str(view["score"])
        team = book.teams[book.data["score"]["side"]]
        for fact in sorted({fact for row in book.data["score"]["results"] for fact in row["needs"]}):
            yield lexicon["terms"].get(fact, fact.replace("_", " ")), "yes" if state.facts[team, fact] else "no"
    for side, points in view.get("points", {}).items():
        yield f"Points for {cast.side(side)}", str(points)
    for index, victory in enumerate(book.victories):
        if counted_goals := [goal for goal in victory.parts if goal.number > 1]:
            yield (
                lexicon["endings"][f"victory.{index}"],
                ", ".join(_standing(state, victory, one) for one in counted_goals),
            )
    for side, conditions in view.get("conditions", {}).items():
        if conditions:
            yield cast.side(side), ", ".join(lexicon["conditions"][id_] for id_ in conditions)
    for side, cards in view.get("cards", {}).items():
        if cards:
            yield f"Cards of {cast.side(side)}", ", ".join(lexicon["cards"][id_] for id_ in cards)
    if "replacements" in view:
        yield "Replacements left", str(view["replacements"])


def _standing(state: State, victory: WinCondition, goal: Objective) -> str:
    has = round(progress(state, goal, None if victory.side is None else state.book.teams[victory.side]), 1)
    if goal.kind in _KEPT:
        return f"{_KEPT[goal.kind]} {has:g}, needs {goal.number}"
    return f"{has:g} of {goal.number}"


def _add_lures(cast: Cast, state: OgreState, pieces: Json) -> None:
    """A lure's marker lies on whatever its rule is aimed at."""
    for lure in state.book.routines.values():
        if not any((step.verb, step.name) == ("allow", "lure") for step in lure.do):
            continue
        marker = cast.lexicon["rules"][lure.path]["makes"]
        beasts = [one for one in state.of_team(None) if lure.path in cast.unit(state.name[one])["rules"]]
        for piece in state.on_map() if marker in cast.lexicon["markers"] else ():
            if any(beast != piece and not failed_test(state, Event(beast, piece), lure.only_if) for beast in beasts):
                pieces[state.name[piece]].setdefault("markers", []).append(_marker(cast, marker))


def _card(cast: Cast, state: OgreState, piece: int) -> Json:
    """By part, the boxes that are `crossed` off, and those after them that are `slashed` for a one-shot that was fired.

    `ticked` has the weapons that a rule which runs once for each has run for.
    `rules` has the path and the words of each that the unit has only in this battle.
    """
    id_, type_, left = state.name[piece], state.type[piece], boxes_left(state, piece)
    crossed = {"track": len(type_.moves) - 1 - left["track"]} | {
        one.id: one.rounds - left[one.id] for one in type_.stores
    }
    rules = ((path, cast.lexicon["rules"][path].get("not_on_cards")) for path in cast.unit(id_)["rules"])
    slashed = {}
    for index, line in enumerate(type_.lines):
        crossed[line.id] = state.guns_lost[piece, index] - state.guns_mended[piece, index]
        slashed[line.id] = line.count - left[line.id] - crossed[line.id]
    return {
        "name": cast.name(id_),
        "face": str(FaceKey(type_.id, cast.owner(id_), cast.letter(id_) or "")),
        "crossed": {part: boxes for part, boxes in crossed.items() if boxes},
        "slashed": {part: boxes for part, boxes in slashed.items() if boxes},
        "ticked": sorted(what for _, doer, what in state.done_once if doer == piece and isinstance(what, str)),
        "rules": [[path, words] for path, words in rules if words],
    }


def _running_totals(cast: Cast, state: OgreState) -> Iterator[tuple[str, str]]:
    """What players would keep on a track: boxes toward an `every` step, and those lost in this turn if that matters."""
    steps = (step for routine in state.book.routines.values() for step in routine.do if step.verb == "every")
    periods = {step.name: step.amount for step in steps}
    for (rule, victim), boxes in sorted(state.odd_boxes.items()):
        if victim and state.alive[victim] and rule in periods:
            yield f"{cast.rule(rule)} on {cast.name(state.name[victim])}", f"{boxes} of {periods[rule]}"
    for piece in state.on_map():
        type_, (clock, boxes) = state.type[piece], state.boxes_lost[piece]
        limits = [
            one.only_if["boxes_lost"] for one in type_.routines.get("loses_boxes", ()) if "boxes_lost" in one.only_if
        ]
        if limits:
            label = f"{type_.track_name} that {cast.name(state.name[piece])} lost this turn"
            yield label, f"{boxes if clock == state.clock else 0} of {min(limits)}"


def faces_in(scene: Scene) -> Iterator[FaceKey]:
    pieces = list(filter(None, scene.get("pieces", {}).values()))
    piles = (*filter(None, scene.get("piles", {}).values()), *(piece.get("markers", ()) for piece in pieces))
    yield from (FaceKey.read(piece["face"]) for piece in pieces)
    yield from (FaceKey.read(face) for pile in piles for face, _ in pile)


def marker_faces(book: Rulebook, lexicon: Json) -> Iterator[FaceKey]:
    """All that a scene of this battle could show. A marker that is spent in part leaves any lower worth."""

    def steps_in(holders: Iterable[Json]) -> Iterator[Json]:
        for holder in holders:
            yield holder
            yield from steps_in(holder.get("do", ()))

    for step in steps_in(book.data.get("routines", ())):
        verb, id_ = step.get("verb"), step.get("name")
        if verb is None:
            id_ = lexicon["rules"].get(step.get("id", "").partition("#")[0], {}).get("makes")
        if verb in (None, "mark", "make_marker") and id_ in lexicon["markers"]:
            most = (step.get("amount") or 1) if verb == "make_marker" and lexicon["markers"][id_]["has_worth"] else 0
            yield from (FaceKey(str(id_), number=worth) for worth in range(most + 1))
