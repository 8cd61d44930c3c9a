"""Spells out each force's set-up, so that later stages see only `units`, `at`, `arrives`, `reduced` and `pool`, by id.

What is taken from a unit's stat keeps its place, so a finding about it points at the cell.
"""

from collections.abc import Iterator
from dataclasses import replace

from generator.base import limits
from generator.base.findings import Finding, Place, error, nearest
from generator.pack.model.base import ALL
from generator.pack.nodes import Node
from generator.pack.variants import with_battles

# Stands beside `units` for `units: all`. No key of a pack can be spelled like it.
_ONE_OF_EACH = "ALL"
_PINS = ("at", "within")


def mergeable(tree: Node) -> Node:
    """A copy in which `units: all` is a mapping, which a house rule or a variant adds to and does not replace."""

    def as_mapping(force: Node) -> Node:
        units = force.entries.get("units")
        if units is None or not _is_all(units):
            return force
        return force.with_value(force.entries | {"units": units.with_value({}), _ONE_OF_EACH: units})

    return with_battles(tree, lambda battle: battle.changed("forces.*", as_mapping))


def spell_out_setups(tree: Node, findings: list[Finding]) -> Node:
    """What is malformed or unknown is left for the model and the checks to refuse."""
    roster = _Roster(tree)

    def spelled_out(battle: Node) -> Node:
        zones = tree.at(("maps", battle.word("map").lower(), "zones"))
        forces = {
            side: _Force(roster, side, force, findings).spelled_out(zones) if force.entries else force
            for side, force in battle.entries_of("forces").items()
        }
        return battle.with_value_at(("forces",), forces) if forces else battle

    return with_battles(mergeable(tree), spelled_out)


def _is_all(node: Node) -> bool:
    return isinstance(node.value, str) and node.value.lower() == ALL


def _number(node: Node) -> int:
    """How many units a hex, a list of them or a number for each stands for."""
    if isinstance(node.value, dict):
        return sum(map(_whole, node.entries.values()))
    return 0 if node.value is None else len(node.items)


def _whole(node: Node) -> int:
    """A null counts for none, and what is no number for one."""
    text = node.value or "0"
    return int(text) if isinstance(text, str) and text.isdecimal() and len(text) < 10 else 1


def _entry(value: str, place: Place) -> Node:
    return Node(value, place, place)


class _Roster:
    """The pack's units and records, by id and by side."""

    def __init__(self, tree: Node) -> None:
        self.stats = tree.entries_of("stats")
        self.units = {**tree.entries_of("records"), **tree.entries_of("units")}
        self._sides: dict[str, dict[str, Node]] = {}
        self._quota = limits.quota_of_values("each force's units are listed")
        self.told: set[tuple[Place, str]] = set()
        for id_, unit in sorted(self.units.items()):
            self._sides.setdefault(unit.word("side").lower(), {})[id_] = unit

    def of_side(self, side: str, place: Place) -> dict[str, Node]:
        units = self._sides.get(side, {})
        self._quota.spend(len(units), place)
        return units

    def stat_meant(self, word: str) -> str:
        """The checks refuse a misspelling, and need not also miss all the units that it was to place."""
        return word if word in self.stats or not word else nearest(word, self.stats) or word

    def has_back(self, id_: str) -> bool:
        return id_ in self.units and bool(self.units[id_].entries_of("back"))


class _Force:
    """What the force says of a unit wins over the unit's stats, and over `all`."""

    def __init__(self, roster: _Roster, side: str, force: Node, findings: list[Finding]) -> None:
        self._roster, self._side, self._force, self._findings = roster, side, force, findings
        self._keys = dict(force.entries)

    def spelled_out(self, zones: Node | None) -> Node:
        one_of_each = self._keys.pop(_ONE_OF_EACH, None)
        if from_stats := self._keys.get("from_stats"):
            self._read_stats(from_stats, zones.entries if zones else {})
        self._field(self._named())
        if one_of_each and self._keys["units"].value is not None:
            arriving = set(self._arriving())
            ids = (id_ for id_ in self._roster.of_side(self._side, one_of_each.place) if id_ not in arriving)
            self._field({id_: _entry("1", one_of_each.place) for id_ in ids})
        starting = {id_: _whole(number) for id_, number in self._mapping("units").items()}
        self._replace_all("pool", [id_ for id_, number in starting.items() if number > self._pinned(id_)])
        everyone = [*filter(starting.get, starting), *self._arriving(), *self._for_sale()]
        # If none has a back, the checks are to say so.
        self._replace_all("reduced", list(filter(self._roster.has_back, everyone)) or everyone[:1])
        return self._force.with_value(self._keys)

    def _mapping(self, key: str) -> dict[str, Node]:
        return self._keys[key].entries if key in self._keys else {}

    def _list(self, key: str) -> list[Node]:
        return self._keys[key].items if key in self._keys and self._keys[key].value is not None else []

    def _ids(self, key: str) -> dict[str, Node]:
        items = (item for item in self._list(key) if not _is_all(item))
        return {item.value.lower(): item for item in items if isinstance(item.value, str)}

    def _arriving(self) -> Iterator[str]:
        for arrival in self._list("arrives"):
            yield from (id_ for id_, number in arrival.entries_of("units").items() if _whole(number))

    def _for_sale(self) -> Iterator[str]:
        for purchase in self._list("buy"):
            if offered := purchase.entries.get("from"):
                yield from (text.lower() for text in offered.texts())

    def _pinned(self, id_: str) -> int:
        return sum(_number(self._mapping(key)[id_]) for key in _PINS if id_ in self._mapping(key))

    def _add_to(self, key: str, entries: dict[str, Node], place: Place) -> None:
        """Under what is written there. Anything but a mapping is left for the model to refuse."""
        written = self._keys.get(key)
        if written is None or written.value is None:
            self._keys[key] = Node(entries, place, place)
        elif isinstance(written.value, dict):
            self._keys[key] = written.with_value(entries | written.entries)

    def _field(self, numbers: dict[str, Node]) -> None:
        if numbers:
            self._add_to("units", numbers, self._force.name_place)

    def _named(self) -> dict[str, Node]:
        """As many of each unit as have a hex or a zone; or one, for the pool."""
        places = {id_: item.place for id_, item in self._ids("pool").items()}
        places |= {id_: node.name_place for key in _PINS for id_, node in self._mapping(key).items() if node.value}
        known = (id_ for id_ in places if id_ in self._roster.units)
        return {id_: _entry(str(self._pinned(id_) or 1), places[id_]) for id_ in known}

    def _replace_all(self, key: str, ids: list[str]) -> None:
        if (word := self._keys.get(key)) and _is_all(word):
            self._keys[key] = word.with_value([Node(id_, word.place) for id_ in sorted(set(ids))])

    def _read_stats(self, from_stats: Node, zones: dict[str, Node]) -> None:
        spoken_for = {*self._mapping("at"), *self._mapping("within"), *self._ids("pool"), *self._arriving()}
        spoken_for.update(id_ for id_, number in self._mapping("units").items() if not _whole(number))
        at_stat, turn_stat = (self._roster.stat_meant(from_stats.word(key).lower()) for key in ("at", "turn"))
        enters = from_stats.word("enters").lower()
        is_by_unit = enters in self._roster.stats and enters not in zones
        hexes: dict[str, Node] = {}
        arrivals: dict[tuple[int, str], Node] = {}
        for id_, unit in self._roster.of_side(self._side, from_stats.place).items():
            hex_, turn = (self._stat(unit, stat) for stat in (at_stat, turn_stat))
            way_in = self._stat(unit, enters) if is_by_unit else from_stats.entries.get("enters")
            if id_ in spoken_for:
                continue
            if hex_ and turn and _whole(turn) > 1:
                message = f"'{id_}' starts in hex {hex_.value}, and also arrives on turn {turn.value}"
                self._report("bad-value", turn.place, message, f"clear its '{at_stat}' or its '{turn_stat}'")
            if hex_:
                hexes[id_] = replace(hex_, key_place=hex_.place)
            elif turn and way_in:
                # A turn that is no number must not hide behind the first.
                number = _whole(turn) if str(turn.value).isdecimal() else -len(arrivals)
                empty = Node({"turn": turn, "enters": way_in, "units": Node({}, turn.place)}, turn.place)
                arrival = arrivals.setdefault((number, unit.word(enters).lower() if is_by_unit else ""), empty)
                arrival.entries["units"].entries[id_] = _entry("1", turn.place)
            elif turn and is_by_unit:
                message = f"'{id_}' arrives on turn {turn.value}, and has no way in"
                self._report("missing-key", turn.place, message, f"name a zone as its '{enters}'")
        if hexes:
            self._add_to("at", hexes, from_stats.place)
        if arrivals:
            self._keys["arrives"] = from_stats.with_value([*self._list("arrives"), *arrivals.values()])

    def _stat(self, unit: Node, stat: str) -> Node | None:
        return unit.entries[stat] if stat in self._roster.stats and unit.word(stat) else None

    def _report(self, code: str, place: Place, message: str, hint: str) -> None:
        """Once, though each variant reads the same cell."""
        if (place, code) not in self._roster.told:
            self._roster.told.add((place, code))
            self._findings.append(error(code, place, message, hint))
