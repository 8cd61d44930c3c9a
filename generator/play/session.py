"""One game for a caller: its prompt, choices and view, with advice, undo and saving. See docs/reference/play.md."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from random import Random
from typing import ClassVar, NamedTuple, Self

from generator.play.advice import Advice
from generator.play.bots.lineup import drawn_plan
from generator.play.bots.match import BOTS, Bot, bot_actions
from generator.play.bots.plans import Plan, known_answers
from generator.play.choices import as_action, as_choices
from generator.play.core.containers import Memo
from generator.play.core.decisions import Action, Refused, apply, awaited
from generator.play.core.dice import SeededDice
from generator.play.core.rulebook import Json
from generator.play.core.setup import new_game
from generator.play.core.state import State
from generator.play.families import digest_of, open_rulebook
from generator.play.view import view_of

SAVE_FORMAT = 1
_ADVISER = "strong"
_SAVED = {"bagkit": str, "scenario": str, "rules": str, "seed": int, "bots": dict, "choices": list, "position": dict}


def read_save(saved: object) -> Json:
    """Raises Refused unless it has the shape of what `Session.save` gives."""
    if not isinstance(saved, Mapping) or type(saved.get("format")) is not int or saved["format"] < 1:
        raise Refused("this is not a saved game, since it has no 'format'")
    if saved["format"] > SAVE_FORMAT:
        raise Refused(f"this game was saved in format {saved['format']}, by a later bagkit; upgrade to open it")
    for key, kind in _SAVED.items():
        if type(saved.get(key)) is not kind or (key == "bots" and set(map(type, saved[key].values())) - {str}):
            raise Refused(f"this is not a saved game, since its '{key}' is missing or damaged")
    return dict(saved)


class Preparation:
    """All that any number of games of one battle share. `bots` are by name and side, and are made when first needed.

    They play their usual plans until there is a `strategy`. If there is a way to `study`, it is asked for one then.
    """

    def __init__(self, rulebook: Json, strategy: Json | None = None, study: Callable[[], Json] | None = None) -> None:
        self.strategy = strategy
        self._study = study
        self.book = open_rulebook(rulebook)
        self.bots: Memo[tuple[str, int], Bot] = Memo(lambda key: BOTS[key[0]](self.book, key[1]))
        self.digest = digest_of(rulebook)

    def plan(self, bot: str, side: int, seed: int) -> Plan:
        questions = self.bots[bot, side].questions()
        if questions and self.strategy is None and self._study:
            self.strategy = self._study()
        return known_answers(drawn_plan(self.strategy, side, str(seed)), questions) if questions else {}


class Snapshot(NamedTuple):
    """A game as it was, with the first `length` choices of the `history`. That list is only ever added to."""

    state: State
    history: list[Json]
    length: int


class Session:
    """`bots` names the bot of some sides, and the others are the caller's. A refusal raises `Error`."""

    Error: ClassVar[type[Exception]] = Refused

    def __init__(self, prepared: Preparation, seed: int, bots: Mapping[str, str], saved: Json | None = None) -> None:
        self._prepared = prepared
        self._seed = seed
        self._bots = dict(bots)
        self._dice = SeededDice(f"dice {seed}")
        self._state = new_game(prepared.book, logged=True)
        self._history: list[Json] = []
        # Before each of the caller's choices since the last roll.
        self._snapshots: list[Snapshot] = []
        self._advisers: Memo[int, Bot] = Memo(self._adviser)
        self._advice: Advice | None = None
        self._plans: dict[str, Plan] = {}
        self._seats = [self._seat(side, saved) if side in bots else None for side in prepared.book.sides]
        if saved is not None:
            self._replay(saved)
        self._let_bots_play()

    def _seat(self, side: str, saved: Json | None) -> Bot:
        """A saved game keeps its bots' plans, so it needs no study."""
        name, index = self._bots[side], self._prepared.book.sides.index(side)
        bot = self._prepared.bots[name, index]
        if saved is None:
            self._plans[side] = self._prepared.plan(name, index, self._seed)
        else:
            plans = saved.get("plans")
            self._plans[side] = known_answers(plans.get(side) if isinstance(plans, dict) else {}, bot.questions())
        return bot.following(self._plans[side])

    def _adviser(self, side: int) -> Bot:
        return self._prepared.bots[_ADVISER, side].following(self._prepared.plan(_ADVISER, side, self._seed))

    def again(self, seed: int) -> Self:
        """A new game of the same battle, against the same bots."""
        return self.__class__(self._prepared, seed, self._bots)

    @property
    def side(self) -> str | None:
        """The side that must choose, or None when the game is over."""
        return None if self._state.ending else self._state.book.sides[awaited(self._state).side]

    @property
    def winner(self) -> str | None:
        """None while play goes on, and after a draw. Of allies, it names one."""
        ending = self._state.ending
        return None if ending is None or ending.winner is None else self._state.book.sides[ending.winner]

    @property
    def prompt(self) -> str:
        state = self._state
        if state.ending is None:
            return awaited(state).prompt(state)
        if state.ending.winner is not None:
            return f"The game is over, and won by {state.book.side_names[state.ending.winner]}."
        return "The game is over, and drawn." if state.ending.is_finished else "The game was stopped, unfinished."

    @property
    def choices(self) -> list[Json]:
        return [] if self._state.ending else as_choices(self._state, awaited(self._state).offers(self._state))

    @property
    def view(self) -> Json:
        return view_of(self._state)

    @property
    def log(self) -> list[Json]:
        return deepcopy(self._state.log or [])

    def choose(self, choice: Json) -> None:
        """Makes one of the `choices`. The bots then play, until the caller must choose again."""
        self._require_play()
        try:
            self._take(as_action(self._state, choice))
        except Refused as reason:
            raise self.Error(f"{choice!r} is refused: {reason}") from None
        self._let_bots_play()

    def advice(self) -> Json:
        """The choice that the strong bot would make now. While it is taken, the bot keeps to its plan of the phase."""
        self._require_play()
        return self._advised_steps()[0]

    def _advised_steps(self) -> list[Json]:
        # Whatever takes a choice back puts another state in place of this one.
        if self._advice is None or self._advice.state is not self._state:
            self._advice = Advice(self._state, self._advisers, self._whim())
        return self._advice.steps()

    def undo(self) -> None:
        """Takes back the caller's last choice, and whatever the bots did after it."""
        if not self._snapshots:
            raise self.Error("there is nothing to undo: a choice cannot be taken back once a die has been rolled")
        self._state, history, length = self._snapshots.pop()
        self._history = history[:length]

    def save(self) -> Json:
        """The seed and every choice, the bots' too, so that it opens whatever later bots would have done."""
        rulebook = self._state.book.data
        return {
            "format": SAVE_FORMAT,
            "bagkit": rulebook["bagkit"],
            "scenario": rulebook["battle"],
            "rules": self._prepared.digest,
            "seed": self._seed,
            "bots": dict(self._bots),
            "plans": deepcopy(self._plans),
            "choices": [dict(choice) for choice in self._history],
            "position": self._position(),
        }

    def _position(self) -> Json:
        return {piece["id"]: piece["hex"] for piece in self.view["pieces"]}

    def _replay(self, saved: Json) -> None:
        """Another release may compile the same pack to other JSON, so its save is judged by where it leads."""
        stale = "this game was saved from another version of the pack; open it with that version"
        if saved["bagkit"] == self._state.book.data["bagkit"] and saved["rules"] != self._prepared.digest:
            raise self.Error(stale)
        for number, choice in enumerate(saved["choices"], 1):
            self._require_play()
            try:
                self._take(as_action(self._state, choice))
            except Refused as reason:
                raise self.Error(f"choice {number} of the saved game cannot be played, since {reason}") from None
        if saved["position"] != self._position():
            raise self.Error(f"its choices do not lead to its position, so {stale}")

    def _require_play(self) -> None:
        if self._state.ending:
            raise self.Error("the game is over")

    def _whim(self) -> Random:
        """The bots' luck depends only on how far the game has come, so undo and resume cannot change it."""
        return Random(f"bots {self._seed} {len(self._history)}")

    def _let_bots_play(self) -> None:
        for action in bot_actions(self._state, self._seats, self._whim()):
            self._take(action)

    def _snapshot(self) -> Snapshot:
        return Snapshot(self._state.copy(), self._history, len(self._history))

    def _take(self, action: Action) -> None:
        state, rolled = self._state, self._dice.rolled
        snapshot = None if self.side in self._bots else self._snapshot()
        side, choices = awaited(state).side, as_choices(state, action.spelled_out())
        apply(state, action, self._dice)
        if self._advice and not self._advice.outlasts(side, choices):
            self._advice = None
        self._history += choices
        if self._dice.rolled != rolled:
            self._snapshots.clear()
        elif snapshot:
            self._snapshots.append(snapshot)
