"""A page's request -> its answer, both JSON. The local server and a browser's worker call the same `answer`."""

import hashlib
import json
from collections.abc import Callable

from generator.play.bots.match import BOTS
from generator.play.choices import as_action
from generator.play.core.containers import Memo
from generator.play.core.decisions import Refused, awaited
from generator.play.core.rulebook import Json
from generator.play.core.state import NOBODY
from generator.play.core.turns import is_between_actions
from generator.play.screen.camera import Camera, heading
from generator.play.screen.menu import Menu
from generator.play.screen.options import option_of
from generator.play.screen.reasons import why_idle, why_not_there
from generator.play.screen.second_thoughts import lifted
from generator.play.screen.sitting import Sitting
from generator.play.session import Preparation, read_save
from generator.play.words.cast import all_of, phase_now, sentence
from generator.play.words.orders import label_of


class Desk:
    """`battles` has, by id, each one's `rulebook` and `lexicon`, and its `strategy` once that is known.

    A request has an `ask`, which names a method here, the piece `held`, and the position that it is `at`.
    If that is not this one, as after a restart, the answer `is_lost`, and the page opens its own save and asks again.
    """

    def __init__(self, battles: Json) -> None:
        self._battles = battles
        self._prepared: Memo[str, Preparation] = Memo(lambda id_: Preparation(battles[id_]["rulebook"]))
        self._game: Sitting
        self._menu: Menu
        self._at: str | None = None

    def answer(self, request: Json) -> Json:
        if request["ask"] not in ("start", "open") and (self._at is None or request["at"] != self._at):
            return {"is_lost": True}
        try:
            answer: Json = getattr(self, f"_on_{request['ask']}")(request)
        except Refused as reason:
            return {"refused": sentence(str(reason))}
        return answer

    def _on_start(self, request: Json) -> Json:
        return self._sit(request["scenario"], request["seed"], request["bots"], None)

    def _on_open(self, request: Json) -> Json:
        saved = read_save(request["saved"])
        if saved["scenario"] not in self._battles:
            raise Refused(f"this game is of '{saved['scenario']}', so it is from another pack or another version of it")
        return self._sit(saved["scenario"], saved["seed"], saved["bots"], saved)

    def _sit(self, id_: str, seed: int, bots: dict[str, str], saved: Json | None) -> Json:
        prepared = self._prepared[id_]
        prepared.strategy = self._battles[id_].get("strategy")
        if not (bots.keys() <= set(prepared.book.sides) and set(bots.values()) <= BOTS.keys()):
            raise Refused("this game has a side or a bot that this version does not")
        self._game = Sitting(prepared, self._battles[id_]["lexicon"], seed, bots, saved)
        if saved is None:
            self._pass_empty_phases()
        return self._position(NOBODY)

    def _on_choose(self, request: Json) -> Json:
        game, held, passed = self._game, self._held(request), []

        def choose() -> None:
            for choice in request["choices"]:
                game.make(choice)
            if request["choices"][-1]["do"] == "aim":
                self._add_the_obvious(held)
            if request["choices"][-1]["do"] == "end":
                passed.extend(self._pass_empty_phases())

        answer = self._after(choose, held)
        return answer | ({"notice": f"There was nothing to do in the {all_of(passed)} phase."} if passed else {})

    def _add_the_obvious(self, held: int) -> None:
        """The piece in hand joins the attack, or the only one that can, unless it has a choice of guns."""
        game, state = self._game, self._game.state
        offered = game.choices
        adds = [one for one in offered if one["do"] == "add"]
        adds = [one for one in adds if one["piece"] == state.name[held]] or adds
        is_one_way = len({(one["piece"], one.get("weapon")) for one in adds}) == 1
        if not is_one_way or any(one["do"] == "aim" for one in offered):
            return
        if len(adds) == 1 or self._camera.cast.unit(adds[0]["piece"])["has_squads"]:
            game.make(adds[0])

    def _pass_empty_phases(self) -> list[str]:
        """Within one turn, so that a player who can do nothing still sees each turn go by."""
        game, passed, turn = self._game, [], self._game.state.turn
        while game.side and game.state.turn <= max(turn, 1) and _only_ends(game):
            if game.state.turn:
                passed.append(phase_now(game.state))
            game.make({"do": "end"})
        return list(dict.fromkeys(passed))

    def _on_set_up(self, request: Json) -> Json:
        return self._after(self._game.set_up, NOBODY)

    def _on_revise(self, request: Json) -> Json:
        piece = self._camera.cast.piece(request["piece"])
        return self._after(lambda: self._game.revise(request["piece"], request["hex"]), piece)

    def _on_sell(self, request: Json) -> Json:
        return self._after(lambda: self._game.sell(request["of"], request["purchase"]), NOBODY)

    def _on_undo(self, request: Json) -> Json:
        self._game.undo()
        return self._position(NOBODY)

    def _on_hold(self, request: Json) -> Json:
        """The player has picked a piece up, or put it down."""
        state, cast, held, reason = self._game.state, self._camera.cast, self._held(request), None
        if held and held not in self._menu.ready and state.side[held] == awaited(state).side:
            reason = why_idle(state, held)
        elif held not in self._menu.ready and (hex_ := cast.hex_of(held)):
            reason = why_not_there(state, NOBODY, hex_)
        notice = reason and f"{cast.name(state.name[held])}: {cast.in_words(reason)}"
        return {"menu": self._menu.shown(held), "notice": notice}

    def _on_why(self, request: Json) -> Json:
        state, held = self._game.state, self._held(request)
        reason = why_not_there(lifted(state, held) if held in self._menu.movable else state, held, request["hex"])
        return {"notice": reason and f"Not {request['hex']}. {self._camera.cast.in_words(reason)}"}

    def _on_hint(self, request: Json) -> Json:
        """An attack is built but not fired, so that the player sees its chances first."""
        cast, choices = self._camera.cast, self._game.advised()
        choices = choices[:-1] if len(choices) > 1 and choices[-1]["do"] == "fire" else choices
        first, shooters = choices[0], [label_of(cast, one) for one in choices[1:] if one["do"] == "add"]
        option = option_of(cast, as_action(self._game.state, first))
        if first["do"] == "add":
            option["label"] += f" {'× ' if 'count' in first else ''}{option.pop('group')}"
        option["label"] += f" with {all_of(shooters)}" if shooters else ""
        held = cast.piece(first["piece"]) if "piece" in first else NOBODY
        return {"menu": self._menu.shown(held), "hint": option | {"send": {"ask": "choose", "choices": choices}}}

    @property
    def _camera(self) -> Camera:
        assert self._game.camera is not None
        return self._game.camera

    def _held(self, request: Json) -> int:
        return self._camera.cast.piece(request["held"]) if request.get("held") else NOBODY

    def _after(self, deed: Callable[[], object], held: int) -> Json:
        try:
            self._game.click(deed)
        except Refused as reason:
            raise Refused(self._camera.cast.in_words(str(reason))) from None
        return self._position(held)

    def _position(self, last_held: int) -> Json:
        """`past` is there if the story starts afresh. The `frames` lead on from there to the `scene`."""
        game, state, saved = self._game, self._game.state, self._game.save()
        self._at = hashlib.sha256(json.dumps(saved).encode()).hexdigest()[:16]
        answer = {"at": self._at, "saved": saved, "past": game.past, "frames": game.frames, "can_undo": game.can_undo}
        story = (game.past or []) + game.frames
        game.past, game.frames = None, []
        answer |= {"scene": self._camera.scene(), "side": game.side}
        if state.ending:
            outcome, _, _ = story[-1]["lines"][-1]
            return answer | {"title": "The game is over", "menu": None, "prompt": outcome}
        movable = [self._camera.cast.piece(one["piece"]) for one in game.own_setup() if one["do"] in ("place", "load")]
        self._menu = menu = Menu(self._camera.cast, movable)
        title = heading(state.turn, state.book.side_names[state.mover], phase_now(state))
        return answer | {"title": title, "menu": menu.shown(menu.first_in_hand(last_held))}


def _only_ends(game: Sitting) -> bool:
    state = game.state
    return is_between_actions(state) and all(one.do == "end" for one in awaited(state).offers(state))
