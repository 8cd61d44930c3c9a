"""A session at a screen: it films what happens, takes back a whole click at a time, and lets a setup be changed."""

from collections.abc import Callable, Mapping

from generator.play.choices import as_action
from generator.play.core.decisions import Action, Refused, apply
from generator.play.core.rulebook import Json
from generator.play.core.setup import new_game
from generator.play.core.state import SETUP, State
from generator.play.screen.camera import Camera
from generator.play.session import Preparation, Session


class Sitting(Session):
    """`frames` collects what the page has yet to be sent. If they start afresh, `past` has all that went before."""

    def __init__(self, prepared: Preparation, lexicon: Json, seed: int, bots: Mapping[str, str], saved: Json | None):
        self._lexicon = lexicon
        self.camera: Camera | None = None
        self.past: list[Json] | None = None
        self.frames: list[Json] = []
        super().__init__(prepared, seed, bots, saved)

    @property
    def state(self) -> State:
        return self._state

    @property
    def can_undo(self) -> bool:
        return bool(self._snapshots)

    def _let_bots_play(self) -> None:
        if self.camera is None:
            self._retell()
        super()._let_bots_play()

    def _take(self, action: Action) -> None:
        is_a_bots = self.side in self._bots
        super()._take(action)
        if self.camera:
            self.frames += [frame | {"is_a_bots": is_a_bots} for frame in self.camera.look()]

    def _retell(self) -> None:
        self.camera = Camera(self._lexicon, self._state)
        self.past, self.frames = self.camera.tell(), []

    def click(self, deed: Callable[[], object]) -> None:
        """Whatever the deed does is one thing to undo."""
        self._require_play()
        earlier, before, rolled = list(self._snapshots), self._snapshot(), self._dice.rolled
        try:
            deed()
        finally:
            if self._dice.rolled != rolled:
                self._snapshots = []
            elif self._history != before.history[: before.length]:
                self._snapshots = [*earlier, before]

    def make(self, choice: Json) -> None:
        """Like `choose`, but a refusal has only its reason."""
        self._require_play()
        self._take(as_action(self._state, choice))
        self._let_bots_play()

    def undo(self) -> None:
        super().undo()
        self._retell()

    def advised(self) -> list[Json]:
        """The choices that make up what the strong bot would do next."""
        return self._advised_steps()

    def set_up(self) -> None:
        """The strong bot does the rest of this side's setup, short of ending it."""
        if self._state.phase != SETUP:
            raise Refused("the setup is over")
        while (choice := self.advice())["do"] != "end":
            self._take(as_action(self._state, choice))

    def own_setup(self) -> list[Json]:
        """The choices that this side has made in its setup so far."""
        ends = [index for index, choice in enumerate(self._history) if choice["do"] == "end"]
        return self._history[ends[-1] + 1 if ends else 0 :] if self._state.phase == SETUP else []

    def _with_setup(self, choices: list[Json]) -> tuple[State, list[Json]]:
        """The state and the history if this side had made these choices instead. No die is rolled in a setup."""
        if self._state.phase != SETUP or any(choice["do"] == "end" for choice in choices):
            raise Refused("the setup is over")
        state = new_game(self._state.book, logged=True)
        history = self._history[: len(self._history) - len(self.own_setup())] + choices
        for choice in history:
            apply(state, as_action(state, choice), self._dice)
        return state, history

    def revise(self, piece: str, hex_: str | None) -> None:
        """Moves a piece that has been set up or, with no hex, takes it back in hand."""
        choices = []
        for choice in self.own_setup():
            if choice.get("piece") != piece or choice["do"] not in ("place", "load"):
                choices.append(choice)
            elif hex_ and choice["do"] == "place":
                choices.append(choice | {"hex": hex_})
        self._state, self._history = self._with_setup(choices)
        self._retell()

    def sell(self, of: str, purchase: int) -> None:
        """Takes back a purchase, and with it the last such piece that was bought and whatever was done with that."""
        state, choices = self._state, self.own_setup()
        buys = [index for index, choice in enumerate(choices) if choice["do"] == "buy" and choice["of"] == of]
        events = (event for event in state.log or () if event["side"] == self.side and event["event"] == "buy")
        payers = [event["purchase"] for event in events if event["of"] == of]
        if purchase not in payers:
            raise Refused("no such unit was bought")
        # The other purchases of it keep their payers, so that the earlier pieces keep their names.
        payers.remove(purchase)
        for index, payer in zip(buys, payers, strict=False):
            choices[index] = {"do": "buy", "of": of, "purchase": payer}
        before, _ = self._with_setup(choices[: buys[-1]])
        gone = {name for name in state.name[len(before.name) :] if name.rpartition("-")[0] == of}
        later = [one for one in choices[buys[-1] + 1 :] if not gone & {one.get("piece"), one.get("carrier")}]
        self._state, self._history = self._with_setup(choices[: buys[-1]] + later)
        self._retell()
