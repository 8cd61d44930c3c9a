"""What a player may do now -> lit hexes and buttons.

An option has a `label`, a `kind`, and the request to `send`. One with a `hex` is taken by tapping there, at once unless
it `asks` first. Buttons with the same `group` make one row. One that has a `why` is not allowed, for that reason.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import Any

from generator.play.choices import as_choices
from generator.play.core.board import OFF_MAP, members
from generator.play.core.decisions import Action, apply, awaited
from generator.play.core.dice import SeededDice
from generator.play.core.rulebook import Json
from generator.play.core.setup import Buy, placements
from generator.play.core.state import NOBODY, SETUP, State
from generator.play.core.turns import End, is_between_actions
from generator.play.screen.camera import blow
from generator.play.view import view_of
from generator.play.words.cast import Cast, all_of, counted, piece_in, sentence
from generator.play.words.orders import label_of, rule_of

# These are taken by tapping the piece, with no need to pick it up first.
_ON_THE_PIECE = ("add", "lose", "rally", "restore")
_ASKED_FIRST = ("ram", "use", "exit", "load", "charge", "move_through")
_WITH_A_PATH = ("move", "move_through", "exit", "ram")
# A piece that can do only these is not waiting for orders.
_AT_ANY_TIME = ("hold", "split", "merge", "drop")


def tried(state: State, action: Action) -> State:
    """The state after it, with a log of it alone. The dice are not the game's, so nothing is given away."""
    after = state.copy()
    after.log = []
    apply(after, action, SeededDice("trial"))
    return after


class Menu:
    """For one position. `movable` are the pieces that this side has set up by choice, and so may shift."""

    def __init__(self, cast: Cast, movable: list[str]) -> None:
        self._cast = cast
        self._state = state = cast.state
        self._movable = [cast.piece(id_) for id_ in movable]
        self.view = view_of(state)
        self.offers: list[Any] = list(awaited(state).offers(state))
        # For each target, who could begin the attack on it.
        self._aims = [
            (aim, self._shooters(aim)) for aim in self.offers if aim.do == "aim" and "attack" not in self.view
        ]
        acting = (one.piece for one in self.offers if hasattr(one, "piece") and one.do not in _AT_ANY_TIME)
        self.ready: list[int] = list(dict.fromkeys([*acting, *(one for _, pieces in self._aims for one in pieces)]))

    def _shooters(self, aim: Action) -> list[int]:
        after = tried(self._state, aim)
        offers: Iterator[Any] = iter(()) if after.ending else awaited(after).offers(after)
        return [one.piece for one in offers if one.do == "add"]

    def first_in_hand(self, last: int) -> int:
        """The piece to hold after a choice, so that the player need not pick up the obvious one."""
        state = self._state
        placeable = [one.piece for one in self.offers if hasattr(one, "piece") and hasattr(one, "hex")]
        if last in placeable:
            return last
        if placeable and (state.phase == SETUP or not is_between_actions(state) or len(set(placeable)) == 1):
            return int(placeable[0])
        return NOBODY

    def shown(self, held: int) -> Json:
        options = list(self._options(held))
        return {
            "prompt": self._prompt(held, options),
            "held": self._state.name[held] or None,
            "rules": self._rules_of(held),
            "ready": [self._state.name[piece] for piece in self.ready],
            "options": options,
            "attack": self._attack(),
            "declared": [
                stroke for one in self.view.get("declared", ()) for stroke in self._blow(one["by"], one["hexes"])
            ],
        }

    def _prompt(self, held: int, options: list[Json]) -> str:
        state = self._state
        side = state.book.side_names[awaited(state).side]
        if not is_between_actions(state):
            return awaited(state).prompt(state)
        if held in self.ready and any("hex" in option for option in options):
            what = "a target" if self._aims else "a lit hex"
            return f"{side}: pick {what} for {self._cast.name(state.name[held])}."
        if state.phase == SETUP and (kinds := {one.do for one in self.offers}) & {"buy", "choose_entry"}:
            return f"{side}: {'buy your units' if 'buy' in kinds else 'choose where the enemy must enter'}."
        if state.phase == SETUP and not self.ready:
            return f"{side}: pick any unit that you want to shift, then end the setup."
        if not self.ready and all(one.do in (*_AT_ANY_TIME, "end") for one in self.offers):
            return f"{side}: there is no more to do, so end the phase."
        return awaited(state).prompt(state)

    def _rules_of(self, piece: int) -> list[str]:
        return list(self._cast.unit(self._state.name[piece])["rules"]) if piece else []

    def _options(self, held: int) -> Iterator[Json]:
        state = self._state
        out_of_reach = [aim for aim, shooters in self._aims if held in self.ready and held not in shooters]
        for action in self.offers:
            is_at_hand = getattr(action, "piece", held) == held or action.do in _ON_THE_PIECE
            # A piece that is left alone holds. Guns join one at a time, or all at once.
            is_needless = action.do == "hold" and is_between_actions(state)
            is_needless |= action.do == "add" and getattr(action, "count", 1) not in (1, self._most(action))
            if is_at_hand and not is_needless and action.do not in ("buy", "end") and action not in out_of_reach:
                yield self.option(action)
        if state.phase == SETUP:
            yield from self._in_setup(held)
        if is_between_actions(state):
            waiting = f"{counted(len(self.ready), 'unit')} may still act" if self.ready and state.phase != SETUP else ""
            why = End().refusal(state)
            yield self.option(End()) | ({"why": self.in_words(why)} if why else {"note": waiting})

    def in_words(self, reason: str) -> str:
        """The engine's reason, with printed names for its ids."""
        words = [self._cast.name(word) if word in self._state.name[1:] else word for word in reason.split(" ")]
        reason = " ".join(words)
        sides = zip(self._state.book.sides, self._state.book.side_names, strict=True)
        for id_, name in (*sides, *self._cast.lexicon["zones"].items()):
            reason = reason.replace(f"'{id_}'", name)
        return sentence(reason)

    def option(self, action: Any) -> Json:
        state, (choice,) = self._state, as_choices(self._state, [action])
        label = label_of(self._cast, choice, self.view.get("phase_name"))
        option = {"label": label, "kind": action.do, "send": {"ask": "choose", "choices": [choice]}}
        subject = (
            action.piece if action.do in _ON_THE_PIECE else getattr(action, "target", getattr(action, "carrier", 0))
        )
        if hex_ := choice.get("hex") or self._hex_of(subject):
            option |= {"hex": hex_, "asks": action.do in _ASKED_FIRST}
        if action.do in _WITH_A_PATH:
            option |= self._way(action)
        elif action.do == "add":
            option |= self._joining(action, label)
        elif action.do == "aim" and (defense := view_of(tried(state, action)).get("attack", {}).get("defense")):
            option["note"] = f"Defense {defense}"
        elif action.do == "play_card":
            option["page"] = f"cards.{choice['card']}"
        if rule := rule_of(choice):
            option["page"] = rule
        return option

    def _hex_of(self, piece: int) -> str | None:
        return self._state.book.board.names[self._state.hex[piece]] if self._state.hex[piece] >= 0 else None

    def _way(self, action: Any) -> Json:
        state, board = self._state, self._state.book.board
        path = next((event["path"] for event in tried(state, action).log or () if event["event"] == "move"), None)
        if path is None:
            return {}
        steps, hexes = state.type[action.piece].mobility.steps_into, [board.index[name] for name in path]
        ticks = sum(steps[end].get(start, board.point) for start, end in pairwise(hexes))
        ticks += board.point * ((state.hex[action.piece] == OFF_MAP) + (action.do == "exit"))
        cost, left = f"{ticks / board.point:.3g}", state.ticks_left(action.piece) / board.point
        if action.do == "ram":
            return {"path": path}
        return {
            "path": path,
            "cost": cost,
            "note": f"costs {cost}" + (f" of {left:.3g}" if is_between_actions(state) else ""),
        }

    def _joining(self, action: Any, label: str) -> Json:
        """It is a button too, with the column that it would make."""
        count, attack = getattr(action, "count", 1), view_of(tried(self._state, action)).get("attack", {})
        short = "Add" if self._most(action) == 1 else f"Add {count}"
        return {"group": label, "label": short, "note": _column(attack) if attack else ""}

    def _most(self, add: Any) -> int:
        """Of this gun, or these squads, that could join."""
        gun = add.piece, getattr(add, "weapon", "")
        alike = (one for one in self.offers if one.do == "add" and (one.piece, getattr(one, "weapon", "")) == gun)
        return max((getattr(one, "count", 1) for one in alike), default=1)

    def _in_setup(self, held: int) -> Iterator[Json]:
        state = self._state
        if any(one.do in ("buy", "place", "choose_entry") for one in self.offers):
            yield {"label": "Set up for me", "kind": "set_up", "send": {"ask": "set_up"}, "note": "then adjust it"}
        yield from self._shop()
        if held not in self._movable:
            return
        name, send = self._cast.name(state.name[held]), {"ask": "revise", "piece": state.name[held]}
        yield {"label": f"Take {name} back in hand", "kind": "revise", "send": send | {"hex": None}}
        for hex_ in members(placements(self.lifted(held), held)) if state.hex[held] >= 0 else ():
            if hex_ != state.hex[held]:
                where = state.book.board.names[hex_]
                yield {
                    "label": f"Shift {name} to {where}",
                    "kind": "place",
                    "hex": where,
                    "send": send | {"hex": where},
                }

    def lifted(self, piece: int) -> State:
        """As if it had yet to be set up."""
        state = self._state.copy()
        if piece in self._movable and state.hex[piece] >= 0:
            state.lift(piece)
            state.hex[piece], state.set_up_first = OFF_MAP, ()
        return state

    def _shop(self) -> Iterator[Json]:
        state, types = self._state, self._state.book.types
        for index, purchase in enumerate(state.book.forces[state.mover].purchases):
            bought = {of: state.bought[state.mover, index, of] for of in purchase.most}
            left = purchase.points - sum(types[of].points * number for of, number in bought.items())
            for of, number in bought.items():
                buy, name = Buy(of, index), self._cast.lexicon["units"][of]["name"]
                row = {
                    "group": f"{name}, for {types[of].points}",
                    "heading": f"{left} of {purchase.points} points left",
                }
                if number:
                    yield row | {"label": f"Sell 1 of {number}", "kind": "sell", "send": {"ask": "sell", "of": of}}
                why = buy.refusal(state)
                yield self.option(buy) | row | {"label": "Buy"} | ({"why": sentence(why)} if why else {})

    def _blow(self, by: list[str], hexes: list[Any]) -> list[list[str]]:
        return list(blow([self._hex_of(self._cast.piece(id_)) for id_ in by], hexes))

    def _attack(self) -> Json | None:
        """The one that is being built, with its column and exact chances."""
        if (attack := self.view.get("attack")) is None:
            return None
        cast, by = self._cast, [one["piece"] for one in attack["by"]]
        targets = attack.get("targets") or [attack["target"]]
        hexes = attack.get("hexes") or [self._hex_of(cast.piece(piece_in(targets[0])))]
        shown = {"title": f"Attack on {all_of(map(cast.found, targets))}", "strokes": self._blow(by, hexes)}
        if "result" in attack:
            return shown | {"figures": f"The result is {cast.result(attack['result'])}.", "chances": []}
        if not by:
            return shown | {"figures": "Nobody has joined it yet.", "chances": []}
        against = "on a track" if attack["defense"] is None else f"against Defense {attack['defense']}"
        shift = f", shifted {attack['shift']:+}" if attack.get("shift") else ""
        names = all_of(dict.fromkeys(map(cast.name, by)))
        odds = (attack["chances"] or {}).items()
        chances = [[self._meaning(code, attack), share, float(Fraction(share))] for code, share in odds]
        figures = f"By {names}. Attack {attack['attack']} {against}{shift}."
        return shown | {"figures": figures, "column": _column(attack), "chances": chances}

    def _meaning(self, code: str, attack: Json) -> str:
        """A table of the pack's own has names for its results. What Ogre's do depends on the target."""
        if code in self._cast.lexicon["results"] or code == "-":
            return self._cast.result(code)
        target = self._cast.type_of(attack["target"])
        if code == "X":
            return f"X: {counted(attack['attack'], 'box')} lost" if attack["defense"] is None else "X: destroyed"
        if target.is_big or target.on_d == "nothing":
            return "D: no harm"
        is_disabled = any(one["id"] == attack["target"] and one.get("disabled") for one in self.view["pieces"])
        return "D: destroyed" if is_disabled else f"D: {target.on_d}"


def _column(attack: Json) -> str:
    return "too weak" if attack.get("column") in (None, "none") else str(attack["column"])
