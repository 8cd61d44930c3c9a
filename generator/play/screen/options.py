"""An action -> the option that offers it. Its path, cost and column come from trying it on a copy of the state.

An option has a `label`, a `kind`, and the request to `send`. One with a `hex` is taken by tapping there, at once unless
it `asks` first. Buttons with the same `group` make one row. One that has a `why` is not allowed, for that reason.
"""

from itertools import pairwise
from typing import Any

from generator.play.choices import as_choices
from generator.play.core.board import OFF_MAP
from generator.play.core.decisions import Action, apply
from generator.play.core.dice import SeededDice
from generator.play.core.rulebook import Json
from generator.play.core.state import NOBODY, State
from generator.play.core.turns import is_between_actions
from generator.play.screen.attack_panel import column_of
from generator.play.view import view_of
from generator.play.words.cast import Cast
from generator.play.words.orders import label_of, rule_of

# These are taken by tapping the piece, with no need to pick it up first.
ON_THE_PIECE = ("add", "lose", "rally", "restore")
_ASKED_FIRST = ("ram", "use", "exit", "load", "charge", "move_through", "rally")
_WITH_A_PATH = ("move", "move_through", "exit", "ram")


def tried(state: State, action: Action) -> State:
    """The state after it, with a log of it alone. The dice are not the game's, so nothing is given away."""
    after = state.copy()
    after.log = []
    apply(after, action, SeededDice("trial"))
    return after


def option_of(cast: Cast, action: Any) -> Json:
    state = cast.state
    (choice,) = as_choices(state, [action])
    option: Json = {"label": label_of(cast, choice), "kind": action.do, "send": {"ask": "choose", "choices": [choice]}}
    other = getattr(action, "target", getattr(action, "carrier", NOBODY))
    if hex_ := choice.get("hex") or cast.hex_of(action.piece if action.do in ON_THE_PIECE else other):
        option |= {"hex": hex_, "asks": action.do in _ASKED_FIRST}
    if action.do in _WITH_A_PATH:
        option |= _way(state, action)
    elif action.do == "add":
        column = column_of(view_of(tried(state, action))["attack"])
        count = f" {action.count}" if "count" in choice else ""
        option |= {"group": option["label"], "label": f"Add{count}", "note": column}
    elif action.do == "aim" and (defense := view_of(tried(state, action))["attack"]["defense"]):
        option["note"] = f"Defense {defense}"
    elif action.do == "play_card":
        option["page"] = f"cards.{choice['card']}"
    if rule := rule_of(choice):
        option["page"] = rule
    return option


def _way(state: State, action: Any) -> Json:
    board = state.book.board
    path = next((event["path"] for event in tried(state, action).log or () if event["event"] == "move"), None)
    if path is None or action.do == "ram":
        return {"path": path}
    steps, hexes = state.type[action.piece].mobility.steps_into, [board.index[name] for name in path]
    ticks = sum(steps[end].get(start, board.point) for start, end in pairwise(hexes))
    # Entering the map costs a point, and so does leaving it.
    ticks += board.point * ((state.hex[action.piece] == OFF_MAP) + (action.do == "exit"))
    cost = f"{ticks / board.point:.3g}"
    allowance = f" of {state.ticks_left(action.piece) / board.point:.3g}" if is_between_actions(state) else ""
    return {"path": path, "cost": cost, "note": f"costs {cost}{allowance}"}
