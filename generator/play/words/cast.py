"""What a sentence calls the pieces of one game, and where the log last had each."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from generator.play.core.rulebook import Json
from generator.play.core.state import State
from generator.play.core.turns import phase_of

_PHASES = {"setup": "setup", "move": "movement", "fire": "fire", "second_move": "second move", "cards": "cards"}


def all_of(words: Iterable[object]) -> str:
    *others, last = map(str, words)
    return f"{', '.join(others)} and {last}" if others else last


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}{'es' if thing.endswith('x') else 's'}"


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + ("" if words.rstrip("”").endswith((".", "!", "?")) else ".")


def phase_name(phase: str, printed: str | None) -> str:
    return printed or _PHASES.get(phase, phase)


def phase_now(state: State) -> str:
    return phase_name(state.phase, phase_of(state).rule(state).name if state.turn else None)


def piece_in(name: str) -> str:
    """The log's `piece.part:rule`, without the part or the rule."""
    return name.partition(":")[0].partition(".")[0]


def follow(hexes: dict[str, str], event: Json) -> None:
    """Notes where an event leaves its piece."""
    if "path" in event:
        hexes[event["piece"]] = event["path"][-1]
    elif event["event"] in ("place", "unload", "bring_back"):
        hexes[event["piece"]] = event["hex"]
    elif event["event"] in ("split", "replace") and event["piece"] in hexes:
        hexes[event["into"]] = hexes[event["piece"]]
    elif event["event"] == "load":
        hexes.pop(event["piece"], None)


class Cast:
    """Pieces go by their names in the log. `state` may be later than the event that is being told."""

    def __init__(self, lexicon: Json, state: State) -> None:
        self.lexicon = lexicon
        self.state = state
        self.hexes: dict[str, str] = {}
        self._ranks: dict[str, tuple[int, int]] = {}
        self._taken: Counter[tuple[str, int]] = Counter()

    def _rank(self, id_: str) -> tuple[int, int]:
        """The piece, and how many like it its side had before it."""
        state = self.state
        for piece in range(len(self._ranks) + 1, len(state.name)):
            kind = state.type[piece].id, state.side[piece]
            self._ranks[state.name[piece]] = piece, self._taken[kind]
            self._taken[kind] += 1
        return self._ranks[id_]

    def piece(self, name: str) -> int:
        return self._rank(piece_in(name))[0]

    def hex_of(self, piece: int) -> str | None:
        """Where it stands now."""
        return self.state.book.board.names[self.state.hex[piece]] if self.state.hex[piece] >= 0 else None

    def type_of(self, name: str) -> Any:
        return self.state.type[self.piece(name)]

    def unit(self, name: str) -> Json:
        unit: Json = self.lexicon["units"][self.type_of(name).id]
        return unit

    def owner(self, name: str) -> str:
        return self.state.book.sides[self.state.side[self.piece(name)]]

    def side(self, id_: str) -> str:
        return self.state.book.side_names[self.state.book.sides.index(id_)]

    def letter(self, id_: str) -> str | None:
        """Counters come out of the bag in the order of their letters. None when those have run out."""
        letters, rank = self.unit(id_)["letters"].get(self.owner(id_), [""]), self._rank(id_)[1]
        return letters[rank] if rank < len(letters) else None

    def name(self, id_: str) -> str:
        """As on its counter, and with its side where another side has the same."""
        unit, letter = self.unit(id_), self.letter(id_)
        if letter is None:
            letter = "" if unit["has_squads"] else str(self._rank(id_)[1] + 1)
        name = f"{unit['name']} {letter}".strip()
        return f"{name} ({self.side(self.owner(id_))})" if len(unit["letters"]) > 1 else name

    def found(self, name: str) -> str:
        """For a piece or `piece.part`. Infantry has no letters, so its hex tells it apart."""
        id_, _, part = name.partition(".")
        words = self.name(id_)
        alike = self._taken[self.type_of(id_).id, self.state.side[self.piece(id_)]]
        if self.unit(id_)["has_squads"] and alike > 1 and id_ in self.hexes:
            words += f" in {self.hexes[id_]}"
        return f"the {self.part(id_, part)} of {words}" if part else words

    def part(self, id_: str, part: str) -> str:
        """A track, a system, a store or a weapon."""
        return str(self.unit(id_)["parts"][part])

    def rule(self, id_: str) -> str:
        """The printed name, from a rule's id or path, or a routine's."""
        return str(self.lexicon["rules"]["rules." + id_.removeprefix("rules.").partition("#")[0]]["name"])

    def marker(self, id_: str, worth: int) -> str:
        marker = self.lexicon["markers"][id_]
        return f"{marker['name']} (worth {worth})" if marker["has_worth"] else str(marker["name"])

    def result(self, code: str) -> str:
        """Of the combat table."""
        if code in self.lexicon["results"]:
            return f"{code} ({self.lexicon['results'][code]})"
        return "no effect" if code == "-" else code

    def in_words(self, reason: str) -> str:
        """A refusal, with printed names for its ids."""
        book = self.state.book
        reason = " ".join(self.name(word) if word in self.state.name[1:] else word for word in reason.split(" "))
        for id_, name in (*zip(book.sides, book.side_names, strict=True), *self.lexicon["zones"].items()):
            reason = reason.replace(f"'{id_}'", name)
        return sentence(reason)
