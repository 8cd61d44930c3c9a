"""What a player may do now -> a prompt, the pieces that can act, and the options for the one in hand."""

from collections.abc import Iterator
from typing import Any

from generator.play.core.decisions import Action, awaited
from generator.play.core.rulebook import Json
from generator.play.core.state import NOBODY, SETUP
from generator.play.core.turns import End, is_between_actions
from generator.play.screen.attack_panel import attack_panel, lines_of_fire
from generator.play.screen.options import ON_THE_PIECE, option_of, tried
from generator.play.screen.second_thoughts import shifts, shop
from generator.play.view import view_of
from generator.play.words.cast import Cast, counted

# A piece that can do only these is not waiting for orders.
_AT_ANY_TIME = ("hold", "split", "merge", "drop")
_SET_UP = {"label": "Set up for me", "kind": "set_up", "send": {"ask": "set_up"}, "note": "then adjust it"}


class Menu:
    """For one position. `movable` are the pieces that this side has set up by choice, and so may shift."""

    def __init__(self, cast: Cast, movable: list[int]) -> None:
        self.movable = movable
        self._cast = cast
        self._state = state = cast.state
        self._view = view_of(state)
        self._offers: list[Any] = list(awaited(state).offers(state))
        self._kinds = {one.do for one in self._offers}
        # Each target, with who could begin the attack on it.
        self._aims = [
            (one, self._shooters(one)) for one in self._offers if one.do == "aim" and is_between_actions(state)
        ]
        acting = [one.piece for one in self._offers if hasattr(one, "piece") and one.do not in _AT_ANY_TIME]
        self.ready: list[int] = list(dict.fromkeys(acting + [piece for _, some in self._aims for piece in some]))

    def _shooters(self, aim: Action) -> list[int]:
        after = tried(self._state, aim)
        offers: Iterator[Any] = awaited(after).offers(after)
        return [one.piece for one in offers if one.do == "add"]

    def first_in_hand(self, last: int) -> int:
        """The piece to hold after a choice, so that the player need not pick up the obvious one."""
        state = self._state
        placeable = [one.piece for one in self._offers if hasattr(one, "piece") and hasattr(one, "hex")]
        if last in placeable:
            return last
        if placeable and (state.phase == SETUP or not is_between_actions(state) or len(set(placeable)) == 1):
            return int(placeable[0])
        return NOBODY

    def shown(self, held: int) -> Json:
        cast, names, options = self._cast, self._state.name, list(self._options(held))
        declared = (lines_of_fire(cast, one["by"], one["hexes"]) for one in self._view.get("declared", ()))
        return {
            "prompt": self._prompt(held, options),
            "held": names[held] or None,
            "rules": cast.unit(names[held])["rules"] if held else [],
            "ready": [names[piece] for piece in self.ready],
            "options": options,
            "attack": attack_panel(cast, self._view),
            "declared": [stroke for strokes in declared for stroke in strokes],
        }

    def _prompt(self, held: int, options: list[Json]) -> str:
        state, decision = self._state, awaited(self._state)
        if not is_between_actions(state):
            return decision.prompt(state)
        is_setup = state.phase == SETUP
        if "buy" in self._kinds:
            order = "buy your units, and put each in a lit hex" if held in self.ready else "buy your units"
        elif held in (*self.ready, *self.movable) and any("hex" in option for option in options):
            order = f"pick {'a target' if self._aims else 'a lit hex'} for {self._cast.name(state.name[held])}"
        elif first := next((piece for piece in state.set_up_first if piece in self.ready), NOBODY):
            order = f"set up {self._cast.name(state.name[first])} before any other unit"
        elif "choose_entry" in self._kinds:
            order = "choose where the enemy must enter"
        elif is_setup and "end" in self._kinds:
            order = "pick any unit that you want to shift, or end the setup" if self.movable else "end the setup"
        elif self._kinds <= {*_AT_ANY_TIME, "end"}:
            order = "there is no more to do, so end the phase"
        elif self._aims and "end" not in self._kinds:
            order = "choose a hex to attack. Units with a red edge must fight"
        else:
            return decision.prompt(state)
        return f"{state.book.side_names[decision.side]}: {order}."

    def _options(self, held: int) -> Iterator[Json]:
        state, cast = self._state, self._cast
        out_of_reach = [aim for aim, shooters in self._aims if held in self.ready and held not in shooters]
        for action in self._offers:
            is_at_hand = getattr(action, "piece", held) == held or action.do in ON_THE_PIECE
            if is_at_hand and self._is_worth_showing(action) and action not in out_of_reach:
                yield option_of(cast, action)
        if state.phase == SETUP:
            yield from [_SET_UP] if self._kinds & {"buy", "place", "choose_entry"} else []
            yield from shop(cast)
            yield from shifts(cast, held) if held in self.movable else ()
        if is_between_actions(state):
            waiting = f"{counted(len(self.ready), 'unit')} may still act" if self.ready and state.turn else ""
            why = End().refusal(state)
            yield option_of(cast, End()) | ({"why": cast.in_words(why)} if why else {"note": waiting})

    def _is_worth_showing(self, action: Any) -> bool:
        """A piece that is left alone holds. Guns and squads join one at a time, or all at once."""
        if action.do == "add" and getattr(action, "count", 1) > 1:
            return action.__class__(action.piece, action.weapon, action.count + 1) not in self._offers
        return action.do not in ("buy", "end") and not (action.do == "hold" and is_between_actions(self._state))
