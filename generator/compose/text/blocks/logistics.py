"""A force's supply, replacements and the places that it starts in control of, as sentences."""

from generator.compose.text.blocks.naming import all_of, amount, any_zone, zone_name
from generator.graphics.document import Rich, rich
from generator.pack.model import Battle, Game


def logistics(game: Game, battle: Battle, side: str) -> dict[str, Rich]:
    force, board = battle.forces[side], game.maps[battle.map]
    sentences = dict.fromkeys(("places controlled", "supply hexes", "replacements"), "")
    if force.controls:
        places = sorted(zone_name(board, zone) for zone in force.controls)
        sentences["places controlled"] = f"Start in control of {all_of(places)}."
    if force.supply:
        sentences["supply hexes"] = f"Trace supply to {any_zone(board, force.supply)}."
    if given := force.replacements:
        back = f"; lost units return in {any_zone(board, given.enters)}" if given.enters else ""
        sentences["replacements"] = f"Replacements: {amount(given.steps, 'step')}{back}."
    return {what: rich(words) if words else () for what, words in sentences.items()}
