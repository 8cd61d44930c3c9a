"""Print: ink reads on its ground, and sides that meet can be told apart without color."""

from collections.abc import Iterator
from itertools import pairwise

from generator.base.findings import Finding, warning
from generator.checks.context import Context
from generator.game.battle import are_enemies, listed_units
from generator.game.faces import slots_of
from generator.game.selectors import fighters
from generator.graphics.colors import WHITE, contrast, luminance, readable_on
from generator.pack.model import Game

# WCAG 2's ratios for running text, and for bold type and symbols.
_TEXT_CONTRAST = 4.5
_BOLD_CONTRAST = 3.0
# Two grays closer than this pass for one from across a table.
_SIDES_APART = 1.5


def check_colors(context: Context) -> Iterator[Finding]:
    yield from _contrast(context)
    yield from _sides_in_gray(context)
    yield from _own_colors(context)
    if context.game.faces:
        yield from _faint_slots(context.game)


def _contrast(context: Context) -> Iterator[Finding]:
    game, theme = context.game, context.game.theme

    def faint(keys: tuple[str, ...], ink: str, ground: str, least: float) -> list[Finding]:
        if (ratio := contrast(ink, ground)) >= least:
            return []
        message = f"{ink} on {'white' if ground == WHITE else ground} is hard to read"
        hint = f"its contrast is {int(ratio * 10) / 10}; darken one or lighten the other, to {least:g} or more"
        return [warning("poor-contrast", context.pack.where(*keys), message, hint)]

    yield from faint(("theme", "accent"), theme.accent, WHITE, _BOLD_CONTRAST)
    # A pale ink is pale on everything, so it is reported only once.
    if pale_ink := faint(("theme", "ink"), theme.ink, WHITE, _TEXT_CONTRAST):
        yield from pale_ink
    else:
        yield from faint(("theme", "ground"), theme.ink, theme.ground, _TEXT_CONTRAST)
    for side in game.sides.values():
        if side.ink:
            yield from faint(("sides", side.id, "ink"), side.ink, side.color, _BOLD_CONTRAST)
        elif not pale_ink:
            ink = readable_on(side.color, WHITE, theme.ink)
            yield from faint(("sides", side.id, "color"), ink, side.color, _BOLD_CONTRAST)


def _faint_slots(game: Game) -> Iterator[Finding]:
    """Once for each pair of colors."""
    found = {}
    for unit in game.units.values():
        side = game.sides.get(unit.side or "")
        for slot in (slots_of(game, unit) or {}).values():
            fills = [paint for paint in (slot.box, slot.ring) if isinstance(paint, str)]
            ground = fills[0] if fills else slot.stripe or unit.color or (side and side.color)
            if slot.text and slot.color and isinstance(ground, str) and contrast(slot.color, ground) < _BOLD_CONTRAST:
                found[f"{slot.color} on {ground} is hard to read"] = slot.text.place
    for message, place in found.items():
        yield warning("poor-contrast", place, message, "choose another color, or put it in a box or ring of its own")


def _sides_in_gray(context: Context) -> Iterator[Finding]:
    game, pack = context.game, context.pack
    meetings = {frozenset(battle.forces) for battle in game.battles}
    if not meetings and not context.has_lost("scenarios"):
        meetings = {frozenset(unit.side for unit in fighters(game) if unit.side and not pack.is_from_library(unit))}
    for meeting in meetings:
        sides = [game.sides[id_] for id_ in meeting if id_ in game.sides]
        sides.sort(key=lambda side: (luminance(side.color), side.id))
        for pair in pairwise(sides):
            if contrast(pair[0].color, pair[1].color) < _SIDES_APART:
                places = {side.id: pack.where("sides", side.id, "color") for side in pair}
                first, second = sorted(places, key=lambda id_: (places[id_].source.root == pack.root, places[id_].line))
                message = f"'{second}' and '{first}' look alike in gray, and to color-blind players"
                yield warning("alike-in-gray", places[second], message, "make one much lighter or darker")


def _own_colors(context: Context) -> Iterator[Finding]:
    """A unit in a color of its own must not pass for an enemy's. Each color is told once."""
    game = context.game
    found: dict[tuple[str, str], str] = {}
    if not any(unit.color for unit in game.units.values()):
        return
    for battle in game.battles:
        for side, force in battle.forces.items():
            enemies = [game.sides[id_] for id_ in battle.forces if id_ in game.sides and are_enemies(battle, side, id_)]
            for unit in filter(None, map(game.units.get, listed_units(force))):
                for enemy in enemies:
                    if unit.color and contrast(unit.color, enemy.color) < _SIDES_APART:
                        found.setdefault((unit.color, enemy.id), unit.id)
    for (_, enemy_id), id_ in found.items():
        message = f"'{id_}' and its enemy '{enemy_id}' look alike in gray, and to color-blind players"
        place = context.pack.where("units", id_, "color")
        yield warning("alike-in-gray", place, message, "make it much lighter or darker")
