"""A game, looked at after each action -> frames. Each is taken from the real state."""

from collections.abc import Iterator

from generator.play.core.rulebook import Json
from generator.play.core.state import SETUP, State
from generator.play.screen.scene import Scene, changes, scene_of
from generator.play.words.cast import Cast, follow, phase_name, piece_in
from generator.play.words.narration import Narrator

_BLOWS = ("attack", "fire", "declare", "ram", "trample", "use")


class Camera:
    """A frame has a `title`, its `lines`, the `strokes` to draw, and the `changes` to the scene before it.

    `clock` is the same for all frames of one side's turn. The whole setup is one frame.
    """

    def __init__(self, lexicon: Json, state: State) -> None:
        self.cast = Cast(lexicon, state)
        self._narrator = Narrator(self.cast)
        self._told = 0
        self._title, self._clock = "Setup", ""
        self._scene: Scene = {}

    def look(self) -> list[Json]:
        """The frames since it last looked."""
        frames = self.tell()
        if frames:
            before = self._scene
            frames[0]["changes"] = changes(before, self.scene())
        return frames

    def scene(self) -> Scene:
        """The next frame's changes are from this."""
        self._scene = scene_of(self.cast)
        return self._scene

    def tell(self) -> list[Json]:
        """Those frames with no changes, which is all that can be had of the past."""
        state = self.cast.state
        if state.phase == SETUP and not state.ending:
            return []
        assert state.log is not None
        news, self._told = state.log[self._told :], len(state.log)
        frames = []
        for events in _by_phase(news):
            if (first := events[0])["event"] == "phase":
                phase = phase_name(first["phase"], first.get("name"))
                self._title = heading(first["turn"], self.cast.side(first["side"]), phase)
                self._clock = f"{first['turn']} {first['side']}"
            strokes = list(_strokes(events, dict(self.cast.hexes)))
            if lines := [[line.text, line.dice, line.rule] for line in self._narrator.tell(events)]:
                frames.append({"title": self._title, "clock": self._clock, "lines": lines, "strokes": strokes})
        return frames


def heading(turn: int, side: str, phase: str) -> str:
    return f"Turn {turn} · {side} · {phase}" if turn else f"Setup · {side}"


def _by_phase(events: list[Json]) -> list[list[Json]]:
    groups: list[list[Json]] = []
    for event in events:
        if event["event"] == "phase" or not groups:
            groups.append([])
        groups[-1].append(event)
    return groups


def _strokes(events: list[Json], hexes: dict[str, str]) -> Iterator[list[str]]:
    """Each is a kind, and then its hexes: where the pieces stood at the time."""
    for event in events:
        if "path" in event:
            yield ["path", *event["path"]]
        elif event["event"] == "destroy":
            yield ["wreck", event["hex"]]
        elif event["event"] in _BLOWS:
            targets = event.get("hexes") or [hexes.get(piece_in(event["target"] or event["piece"]))]
            yield from blow([hexes.get(piece_in(name)) for name in event.get("by") or [event["piece"]]], targets)
        elif (
            event["turn"]
            and event["event"] != "phase"
            and (hex_ := event.get("hex") or hexes.get(event.get("piece", "")))
        ):
            yield ["spot", hex_]
        follow(hexes, event)


def blow(sources: list[str | None], targets: list[str | None]) -> Iterator[list[str]]:
    for target in filter(None, targets):
        yield from (["fire", source, target] for source in dict.fromkeys(sources) if source and source != target)
        yield ["hit", target]
