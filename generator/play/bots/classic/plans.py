"""The questions that a side faces in a classic battle, and the style of play that a plan's answers come to."""

from math import inf
from typing import Any, NamedTuple

from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.style import INVADING, PlayStyle
from generator.play.bots.plans import Answer, Plan, Questions
from generator.play.core.board import members

_MOST_PLACES, _MOST_CARDS = 4, 3
_ROUTES = ("edge-a", "flank-a", "flank-b", "edge-b", "swerve-a", "swerve-b")


class Option(NamedTuple):
    """An answer, and the `changes` that it makes to a style."""

    answer: Answer
    changes: dict[str, Any]


Options = dict[str, dict[str, Option]]


def _option(words: str, hexes: tuple[int, ...] = (), **changes: Any) -> Option:
    return Option(Answer(words, hexes), changes)


def options_for(known: Briefing) -> Options:
    """The first answer to each question changes nothing."""
    # Outside a race, no boldness pays for leaving a lone unit to be picked off.
    straying = 0 if known.values.is_a_race else INVADING.straying
    options = {
        "odds": {
            "usual": _option("attacks at fair odds"),
            "low": _option("attacks whenever it can gain", least_gain=0, reluctance=0, wariness=0.1, ground=0.7),
            "high": _option("attacks only at high odds", least_gain=0.12, wariness=0.9),
        },
        "risk": {
            "usual": _option("weighs risk against speed"),
            "bold": _option("takes risks", caution=0.2, straying=straying),
            "careful": _option("keeps out of danger", caution=1.1),
            # A side that is losing anyway does best to gamble.
            "rash": _option(
                "strikes at every chance, whatever the enemy may do in return",
                caution=0,
                straying=straying,
                least_gain=0,
            ),
        },
        **_on_places(known),
        **_on_attacking(known),
        **_on_defending(known),
        **_on_cards(known),
    }
    if known.aim and not known.values.is_a_race:
        # An invader that is blind to danger wins no more often, and a player can ambush its vanguard every time.
        del options["risk"]["rash"]
    return {key: answers for key, answers in options.items() if len(answers) > 1}


def _on_places(known: Briefing) -> Options:
    """What to give up and what to put first are one question, since each is only good with the other."""
    places = [prize for prize in known.values.prizes if prize.kind != "exit"][:_MOST_PLACES]
    if len(places) < 2:
        return {}
    names = {prize.id: known.book.data["zone_names"].get(prize.id, prize.id) for prize in places}
    guarded = [prize for prize in places if not prize.hexes & known.aim]
    answers = {"usual": _option("shares its force among the places that count")}
    for prize in places:
        words = f"fights hardest for {names[prize.id]}" if prize in guarded else f"goes for {names[prize.id]} first"
        answers[prize.id] = _option(words, tuple(members(prize.hexes))[:1], first=prize.id)
    # It never gives up a place that is worth more than any other.
    for lost in (prize for prize in guarded if prize.worth <= places[1].worth):
        words = f"gives up {names[lost.id]}"
        answers[f"not {lost.id}"] = _option(words, concedes=lost.id)
        for kept in (prize for prize in guarded if prize is not lost and len(guarded) > 2):
            answer, changes = answers[kept.id]
            both = _option(f"{words}, and {answer.words}", answer.hexes, concedes=lost.id, **changes)
            answers[f"{kept.id}, not {lost.id}"] = both
    return {"place": answers}


def _on_attacking(known: Briefing) -> Options:
    book, prizes = known.book, known.values.prizes
    options: Options = {}
    if known.values.kill_goals or not prizes:
        options["stance"] = {
            "usual": _option("seeks battle if it is the stronger"),
            "seeks": _option("seeks battle", hunger=8),
            "waits": _option("lets the enemy come", hunger=0),
        }
    if any(prize.kind == "exit" and prize.is_wanted for prize in prizes):
        options["exit"] = {
            "usual": _option("makes for the exit in good time"),
            "early": _option("makes for the exit at once", spare_turns=99),
            "late": _option("makes for the exit at the last moment", spare_turns=1),
        }
    if not known.aim:
        return options
    # With several places to go for, the choice among them is the choice of a route.
    routes = known.lanes.routes(known.usual.mobility) if len(prizes) < 2 else {}
    options["route"] = {"usual": _option("takes the shortest way")}
    options["route"] |= {id_: Option(routes[id_], {"route": id_}) for id_ in _ROUTES if id_ in routes}
    options["pace"] = {"usual": _option("advances steadily"), "rush": _option("rushes on", haste=0.8)}
    options["pace"]["slow"] = _option("advances slowly", haste=0.12)
    for turn in sorted({one.due for one in book.forces[known.side].counters if 1 < one.due < book.last_turn})[:2]:
        options["pace"][f"waits {turn}"] = _option(f"waits for the units of turn {turn}", waits_until=turn + 1)
    if len(prizes) != 1:
        options["ahead"] = {
            "usual": _option("eases off when it is ahead"),
            "presses": _option("presses on when it is ahead", greed=1),
            "digs": _option("digs in once it is ahead", greed=0.01),
        }
    return options


def _on_defending(known: Briefing) -> Options:
    if not any(prize.hexes & ~known.aim for prize in known.values.prizes):
        return {}
    crossings, names = tuple(known.crossings)[:_MOST_PLACES], known.book.board.names
    outposts = {"usual": _option("guards no crossing")}
    for hex_ in crossings:
        outposts[names[hex_]] = _option(f"guards the crossing at {names[hex_]}", (hex_,), outposts=(hex_,))
    if len(crossings) > 1:
        outposts["all"] = _option("guards every crossing", outposts=crossings)
    set_ups = {"usual": _option("sets up as it means to fight")}
    counters = known.book.forces[known.side].counters
    # A unit with a zone of its own must set up before any garrison could.
    if any(counter.start for counter in counters) and not any(counter.goes_first for counter in counters):
        set_ups["garrisons"] = _option("sets up with a garrison in every place", starts_garrisoned=True)
    if any(counter.start for counter in counters) and known.can_keep_a_reserve:
        set_ups["massed"] = _option("sets up most of its force in one body", starts_massed=True)
    stance = "keeps one reserve for all the places" if known.can_keep_a_reserve else "stays near what it guards"
    return {
        "set-up": set_ups,
        "outposts": outposts,
        "garrison": {
            "usual": _option("reinforces a place when the enemy nears it"),
            "full": _option("keeps a full garrison in each place", garrison=0),
            "light": _option("keeps one unit in each place, and the rest in the field", garrison=inf),
        }
        if known.book.hex_room > 1
        else {},
        "depth": {
            "usual": _option(stance),
            "close": _option("stands close round what it guards", discipline=0.3, muster=0),
            "forward": _option("stands well forward", depth=3, discipline=0.2, muster=0),
            "far": _option("meets the enemy as far forward as it can", depth=7, discipline=0.2, muster=0),
        },
        "line": {
            "usual": _option("holds a loose line"),
            "wide": _option("spreads out to hold a wide line", screen=0.08, muster=0),
            "tight": _option("keeps its units together", screen=0, shield=0, cohesion=0.06),
            "ring": _option("rings what it guards with units", shield=0.3, discipline=0.5, muster=0),
        },
    }


def _on_cards(known: Briefing) -> Options:
    """Only for those that change moves. The bot can see for itself when a card would tell in a fight."""
    book, last, options = known.book, min(known.book.last_turn, 12), {}
    own = [card for card in book.cards.values() if card.holder == known.side and card.lasts == "turn"]
    for card in [card for card in own if not card.conditions & (book.on_attacks | book.on_defense)][:_MOST_CARDS]:
        answers = {"usual": _option(f"plays {card.name} when it seems best")}
        for turn in sorted({min(2, last), (last + 1) // 2, max(1, last - 1)} - {1}):
            answers[str(turn)] = _option(f"plays {card.name} in turn {turn}", card_turns=((card.id, turn),))
        options[f"card {card.id}"] = answers
    return options


def questions_of(options: Options) -> Questions:
    return {key: {id_: option.answer for id_, option in answers.items()} for key, answers in options.items()}


def styled(style: PlayStyle, options: Options, plan: Plan) -> PlayStyle:
    for key, id_ in plan.items():
        changes = options[key][id_].changes if id_ in options.get(key, ()) else {}
        style = style._replace(**changes | {"card_turns": style.card_turns + changes.get("card_turns", ())})
    return style
