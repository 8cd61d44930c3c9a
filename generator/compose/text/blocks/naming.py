"""What a sentence calls units, sides and zones."""

from collections.abc import Iterable, Mapping

from generator.base.phrases import listed, natural, plural
from generator.game.battle import team_of, turn_order
from generator.game.namesakes import told_apart
from generator.game.ruleset import has_squads, kind_names, strength_of
from generator.game.selectors import component, fighter, fighters, side_selector
from generator.graphics.document import Paragraph, Rich, joined, rich
from generator.pack.model import Battle, Game, Map, Unit, Zone
from generator.pack.model.kinds import KINDS, RECORD_KIND

_KIND_WORDS = {
    "hover": "hover units",
    "transport": "transports",
    "walker": "walkers",
    "structure": "structures",
    RECORD_KIND: "big units",
}
# A zone of more hexes than this is left to the map to show.
_HEXES_SPELLED_OUT = 6


def all_of(words: Iterable[object]) -> str:
    return listed(words, most=None)


def one_of(words: Iterable[object]) -> str:
    return listed(words, "or", most=None)


def amount(number: int, thing: str) -> str:
    """It stays on one line."""
    return plural(number, thing).replace(" ", "\xa0")


def capitalized(words: str) -> str:
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    return f"{capitalized(words)}."


def bulleted(*parts: object) -> Paragraph:
    return Paragraph(rich(*parts), "•", 1, tight=True)


def name_of(game: Game, id_: str) -> str:
    """A unit, marker, rule or `record.system`, or else the word itself."""
    owner, _, part = id_.partition(".")
    if owner in game.records and (system := game.records[owner].systems.get(part)):
        return f"{game.records[owner].short_name} {system.label}"
    found = component(game, id_) or game.rules.get(id_)
    if isinstance(found, Unit):
        return told_apart(game, id_, found.name)
    return found.name if found else id_.replace("_", " ")


def group_name(game: Game, selector: str) -> str:
    """All the units that an id, a kind or a tag stands for."""
    if selector in game.kinds:
        return game.kinds[selector].name
    if selector in KINDS:
        return _KIND_WORDS.get(selector, selector)
    if selector in game.sides and any(side_selector(unit) == selector for unit in fighters(game)):
        return f"{game.sides[selector].name} units"
    is_tag = "." not in selector and not component(game, selector)
    return f"{name_of(game, selector)} units" if is_tag else name_of(game, selector)


def group_names(game: Game, selectors: Iterable[str]) -> list[str]:
    return sorted({group_name(game, selector) for selector in selectors}, key=str.lower)


def units_called(game: Game, who: Iterable[str], owner: str = "") -> str:
    """As in "your units", "Duchy Armor and Cavalry units" or "Artillery units"."""
    names = [name.removesuffix(" units") for name in group_names(game, who)]
    return " ".join(filter(None, (owner, all_of(names) if names else "", "units")))


def number_of(game: Game, id_: str, number: int) -> Rich:
    """As in "2 × Tank", "4 × Boyz (12 squads)" or "20 squads of Infantry"."""
    unit = component(game, id_)
    name = told_apart(game, id_, unit.short_name) if unit else name_of(game, id_)
    if number == 1 and isinstance(unit, Unit) and unit.kind in game.kinds:
        # Such a unit is mostly one formation, and a bare "3" would read as a count.
        name = name_of(game, id_)
        return rich(name, f" ({game.kinds[unit.kind].name})" if name.isdigit() else "")
    if not (unit and has_squads(unit)):
        return rich(f"{number}\xa0×\xa0", name)
    squads = amount(number * strength_of(unit), "squad")
    if strength_of(unit) == 1 and number > 1:
        return rich(f"{squads} of ", name)
    return rich(f"{number}\xa0×\xa0", name, f" ({squads})")


def in_roster_order(game: Game, ids: Iterable[str]) -> list[str]:
    """Big units first, and then by kind, as in the bag."""
    kinds = [RECORD_KIND, *kind_names(game)]

    def place(id_: str) -> tuple[int, int, tuple[str, str], str]:
        unit = fighter(game, id_)
        if not (unit and unit.kind):
            return len(kinds), 0, natural(id_), id_
        # A formation is looked up by its name.
        return kinds.index(unit.kind), unit.order, natural(unit.name.lower() if unit.kind in game.kinds else id_), id_

    return sorted(set(ids), key=place)


def unit_list(game: Game, numbers: Mapping[str, int], separator: str = ", ") -> Rich:
    ids = in_roster_order(game, filter(numbers.get, numbers))
    return joined(separator, (number_of(game, id_, numbers[id_]) for id_ in ids))


def setup_order(battle: Battle) -> list[str]:
    """The reverse of the turn order, with those that start off the map last."""
    forces = battle.forces
    last_first = turn_order(battle)[::-1]
    return sorted(last_first, key=lambda side: (not forces[side].setup, not forces[side].units))


def team_name(game: Game, battle: Battle, side: str) -> str:
    allies = [other for other in turn_order(battle) if other in team_of(battle, side)]
    return all_of(game.sides[ally].name for ally in allies or [side])


def zone_label(board: Map, id_: str) -> str:
    zone = board.zones[id_]
    if len(zone.hexes) == 1 and not (zone.rows or zone.columns or zone.around):
        return f"hex\xa0{zone.hexes[0]}"
    return zone.label if zone.label.lower().startswith("the ") else f"the {zone.label}"


def zone_name(board: Map, id_: str) -> str:
    """Its label, and where it is."""
    label, zone = zone_label(board, id_), board.zones[id_]
    where = [] if label.startswith("hex\xa0") else _extent(zone)
    if label.startswith("hex\xa0") and board.labels.get(zone.hexes[0]) == zone.label:
        label, where = zone.label, [label]
    if zone.except_:
        where.append(f"less {all_of(zone_label(board, other) for other in sorted(zone.except_))}")
    return f"{label} ({', '.join(where)})" if where else label


def any_zone(board: Map, ids: Iterable[str]) -> str:
    names = sorted({zone_name(board, id_) for id_ in ids})
    return one_of(names) if names else ""


def _extent(zone: Zone) -> list[str]:
    if len(zone.hexes) > _HEXES_SPELLED_OUT:
        return []
    spans = (("row", zone.rows), ("column", zone.columns))
    where = [f"{word}\xa0{span}" if span.low == span.high else f"{word}s\xa0{span}" for word, span in spans if span]
    if zone.around:
        where.append(f"within {zone.radius} of {zone.around}")
    if zone.hexes:
        hexes = ", ".join(map(str, sorted(zone.hexes)))
        where.append(f"plus {hexes}" if where else f"hexes\xa0{hexes}")
    return where
