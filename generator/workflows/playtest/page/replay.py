"""One game of a playtest -> its frames, with the art that they show put in the box."""

from typing import Any

from generator.game.rulebook.compiler import CompiledBattle
from generator.play.core.state import State
from generator.play.screen.camera import Camera
from generator.play.screen.scene import faces_in
from generator.workflows.playtest.matches import Seating
from generator.workflows.web_box import GameBox


def film(box: GameBox, compiled: CompiledBattle, table: Seating, seed: int, number: int) -> list[dict[str, Any]]:
    frames: list[dict[str, Any]] = []
    cameras: list[Camera] = []

    def look(state: State) -> None:
        if not cameras:
            cameras.append(Camera(box.lexicon(compiled), state))
        frames.extend(cameras[0].look())

    table.play(seed, number, logged=True, look=look)
    box.add_faces(face for frame in frames for face in faces_in(frame.get("changes", {})))
    box.add_rules(rule for frame in frames for _, _, rule in frame["lines"] if rule)
    cards = (card for frame in frames for card in frame.get("changes", {}).get("cards", {}).values())
    box.add_rules(rule for card in cards for rule, _ in card["rules"])
    return frames
