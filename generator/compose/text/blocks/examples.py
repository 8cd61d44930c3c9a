"""Examples of play: the author's text, each step's figures as the engine played them, and diagrams."""

from typing import Any

from generator.compose.text.blocks.naming import all_of, name_of
from generator.compose.text.scope import Scope
from generator.game.selectors import component
from generator.graphics.document import Block, Heading, Paragraph, Picture, Spread, rich
from generator.pack.model import Game

_FIGURES = {
    "roll": "Roll {roll}.",
    "destroy": "{who}: destroyed.",
    "disable": "{who}: disabled.",
    "lose_squad": "{who}: a squad lost, {squads} left.",
    "cross_off": "{part}: {boxes} crossed off, {left} left.",
    "restore": "{part}: {boxes} restored, {left} left.",
    "marker": "{what} in {hex}.",
    "spend": "{what}: {paid} spent.",
}


def examples(scope: Scope) -> list[Block]:
    """Each is a chapter, so that one which is left out leaves no heading behind."""
    blocks: list[Block] = []
    for _, example in sorted(scope.game.examples.items()):
        from generator.game.examples import Spoiled, played

        try:
            moments = played(scope.prose.pack, example.id)
        except Spoiled:
            continue  # The checks have said so.
        blocks.append(Spread(opens=True))
        blocks += [Heading(rich(example.name), 1, scope.show(example)), *scope.prose.blocks(example.text)]
        number = 0
        for index, moment in enumerate(moments):
            figures = " ".join(filter(None, (_figures(scope.game, moment.units, one) for one in moment.events)))
            if moment.step.text or figures:
                number += 1
                words = rich(scope.prose.inline(moment.step.text), " ", rich(figures, font="italic"))
                blocks.append(Paragraph(words, f"{number}.", 1))
            if moment.step.diagram:
                blocks.append(Picture("example", f"{example.id}/{index}"))
        blocks.append(Spread(opens=False))
    return blocks


def _figures(game: Game, units: dict[str, str], event: dict[str, Any]) -> str:
    if event["event"] == "attack":
        against = "" if event["defense"] is None else f" against Defense {event['defense']}"
        result = "no effect" if event["result"] == "-" else event["result"]
        return f"Attack {event['attack']}{against}, at {event['column']}. Roll {event['roll']}: {result}."
    if event["event"] == "ram" and event["rolls"]:
        return f"Roll {all_of(event['rolls'])}."
    if event["event"] == "score" and game.score:
        return f"{game.score.name} {event['points']:+}."
    id_ = units.get(event.get("piece", ""), "")
    unit, part = component(game, id_), event.get("part", "")
    if id_ in game.records and part:
        part = game.records[id_].track.name if part == "track" else name_of(game, f"{id_}.{part}")
    names = {"who": unit.short_name if unit else "", "what": name_of(game, event.get("of", "")), "part": part}
    return _FIGURES.get(event["event"], "").format_map(event | names)
