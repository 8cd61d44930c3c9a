"""What a unit's counter says: which face it has, its picture, and the words in each slot."""

import re
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from generator.base.findings import Located, Place
from generator.base.phrases import natural
from generator.game.ruleset import BUILT_IN_STATS, kind_of, stat_names, stat_of
from generator.pack.expressions import BadLookup, paths_in
from generator.pack.lookups import LookedUp, Lookups
from generator.pack.model import Component, Game, Record, Unit
from generator.pack.model.faces import ART, Slot
from generator.pack.model.kinds import OwnKind

_LOOKUP = re.compile(r"\{\{(.{0,300}?)\}\}")
_IN_THE_BOTTOM_ROW = 3
_FACES_READ = 20
_SPARE_SLOTS = ("right", "left", "top_left", "top_right")


class Emblem(NamedTuple):
    """The name of some art or, without one, a symbol and its size. An empty symbol is a bare frame."""

    art: str | None
    symbol: str = ""
    size: str | None = None


def own_kind(game: Game, unit: Unit) -> OwnKind | None:
    return game.kinds.get(unit.kind or "")


def emblem_of(game: Game, component: Component, *, symbol_first: bool = False) -> Emblem:
    """A unit's own art or symbol comes before its kind's."""
    if not isinstance(component, Unit):
        return Emblem(component.art or (component.kind if isinstance(component, Record) else "marker"))
    kind = own_kind(game, component)
    symbol = component.symbol or (kind and kind.symbol)
    art = component.art or (None if component.symbol else kind and kind.art)
    if symbol and (symbol_first or not art):
        return Emblem(None, symbol, component.size)
    if not art and kind_of(component).is_own:
        return Emblem(None, "", component.size)
    return Emblem(art or component.kind or "armor")


def slots_of(game: Game, unit: Unit) -> dict[str, Slot] | None:
    """The face that it or its kind names, or else one made from its stats. A built-in kind has the built-in face."""
    kind = own_kind(game, unit)
    if face := game.faces.get(unit.face or (kind and kind.face) or ""):
        return face.slots
    if not kind_of(unit).is_own:
        return None
    return _plain_face(tuple(key for key in stats_in_order(game) if stat_of(unit, key) is not None), game.id.place)


def stats_in_order(game: Game) -> list[str]:
    """As a player reads them: what it fights with, the pack's other stats, and then Move.

    Of its own stats of one `order`, those used in combat or at the foot of a face come first.
    """
    feet = (face.bottom_left or face.bottom for face in islice(game.faces.values(), _FACES_READ))
    leading = {key for slot in feet if slot and slot.text for key in template(slot.text).keys}
    if game.combat:
        leading |= {game.combat.attack_stat, game.combat.defense_stat}
    own = sorted(game.stats, key=lambda key: (game.stats[key].order, key not in leading, natural(key)))
    return list(dict.fromkeys(["attack", "defense", *own, *BUILT_IN_STATS]))


@lru_cache(maxsize=256)
def _plain_face(stats: tuple[str, ...], place: Place) -> dict[str, Slot]:
    last = ["move"] if "move" in stats else []
    others = [key for key in stats if key not in ("move", "carry", "points")]
    room = _IN_THE_BOTTOM_ROW - len(last)
    texts = {"top": "{{ this.short }}", "middle": ART}
    texts["bottom"] = "-".join(f"{{{{ this.{key} }}}}" for key in others[:room] + last)
    texts |= {slot: f"{{{{ this.{key} }}}}" for slot, key in zip(_SPARE_SLOTS, others[room:], strict=False)}
    return {slot: Slot.model_construct(show=Located(text, place)) for slot, text in texts.items() if text}


class Template(NamedTuple):
    """A slot's text. Every other one of its `parts` is a look-up, and these ask the unit for `keys`."""

    parts: tuple[str, ...]
    keys: tuple[str, ...]

    @property
    def is_figure(self) -> bool:
        return bool(self.keys) and not {"name", "short", "id", "kind", "size", "symbol", "side"} & set(self.keys)


@lru_cache(maxsize=1024)
def template(text: str) -> Template:
    parts = tuple(part.strip() if index % 2 else part for index, part in enumerate(_LOOKUP.split(text)))
    paths = (path.lower().split(".") for lookup in parts[1::2] for path in sorted(paths_in(lookup)))
    return Template(parts, tuple(dict.fromkeys(path[1] for path in paths if path[0] == "this" and len(path) > 1)))


def face_values(game: Game, unit: Unit) -> LookedUp:
    """What `this` stands for on the face of a unit, or of one of its steps."""
    values: dict[str, Any] = unit.model_dump(mode="json", exclude_none=True)
    values |= {"id": str(unit.id), "short": str(unit.short_name)}
    if symbol := emblem_of(game, unit, symbol_first=True).symbol:
        values["symbol"] = symbol
    return LookedUp(("units", unit.id), values)


def lacking(text: str, unit: LookedUp) -> list[str]:
    return [key for key in template(text).keys if key not in unit.value]


def filled_in(lookups: Lookups, text: str, unit: LookedUp) -> str:
    """It is blank if the unit lacks any of it."""
    if lacking(text, unit):
        return ""
    words = list(template(text).parts)
    if any("{{" in part for part in words[::2]):
        raise BadLookup("no '}}' closes this look-up", "close it with }}")
    for index in range(1, len(words), 2):
        value = lookups.evaluate(words[index], (), unit)
        if not isinstance(value, str):
            raise BadLookup("a counter has no room for a block", "look up one figure or name")
        words[index] = value
    return "".join(words)


def meaning_of(game: Game, text: str) -> str:
    """A slot's text with the name of each stat in place of its value, as in Power-Move."""
    names = stat_names(game) | {"short": "Name"}
    words = list(template(text).parts)
    for index in range(1, len(words), 2):
        keys = template(f"{{{{ {words[index]} }}}}").keys
        words[index] = ", ".join(names.get(key) or key.replace("_", " ").capitalize() for key in keys)
    return "".join(words) if template(text).keys else ""
