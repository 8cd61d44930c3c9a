"""What the families of checks share: the pack's words, indexed once, and what an error puts in doubt."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from generator.base.findings import Finding, KeyPath, Place, misspelling_in, suggest
from generator.game.passability import TerrainMap
from generator.game.possibilities import Possibilities, possibilities_in
from generator.game.readings import readings
from generator.game.selectors import fighters, fighters_by_id, selectors_of
from generator.pack.model import Battle, Fighter, Game, Trigger
from generator.pack.pack import Pack

# A pack with thousands of unknown names gets suggestions for the first ones only.
_MOST_HINTS = 300


class Context:
    """The checks of names and shapes call `doubt`; those that reason about the whole game then ask."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.game = pack.game
        self.units = fighters_by_id(pack.game)
        self.battles = {battle.full_id: battle for battle in pack.game.battles}
        self.readings = readings(pack.game)
        self._hints: dict[tuple[str, str], str] = {}
        self._lost_sections = {keys[0] for keys in pack.lost}
        # A section under a name that is not even close might have been any of them.
        strangers = (pack.tree.at((name,)) for name in self._lost_sections - {*Game.model_fields})
        if any(node and node.entries for node in strangers):
            self._lost_sections.update(Game.model_fields)
        self._doubted: set[KeyPath] = set()
        self._terrain_maps: dict[str, TerrainMap] = {}

    @cached_property
    def selected(self) -> dict[str, list[Fighter]]:
        """The units that each id, tag, kind and `record.system` stands for."""
        index = defaultdict(list)
        for unit in fighters(self.game):
            for selector in selectors_of(unit):
                index[selector].append(unit)
        return dict(index)

    @cached_property
    def facts(self) -> set[str]:
        return {*self.units, *self.game.markers}.union(*(reading.gives for reading in self.readings.values()))

    @property
    def triggers(self) -> Iterator[Trigger]:
        yield from self.game.rules.values()
        if self.game.score:
            yield from self.game.score.events.values()

    def hint(self, what: str, name: str, known: Collection[str]) -> str:
        """For an unknown name. `what` names the sort of thing, and must always come with the same `known`."""
        if (what, name) not in self._hints and len(self._hints) < _MOST_HINTS:
            self._hints[what, name] = suggest(name, sorted(known))
        return self._hints.get((what, name), "check its spelling, or define it")

    def meant(self, what: str, name: str, known: Collection[str]) -> str | None:
        misspelling = misspelling_in(self.hint(what, name, known))
        return misspelling.meant if misspelling else None

    def has_lost(self, *sections: str) -> bool:
        """Whether the loader left anything out of these sections."""
        return not self._lost_sections.isdisjoint(sections)

    def doubt(self, place: Place) -> None:
        """Notes that the entry around this place does not say what its author meant."""
        self._doubted.update(place.keys[:length] for length in range(1, len(place.keys) + 1))

    def is_doubted(self, *keys: str | int) -> bool:
        return keys in self._doubted

    @cached_property
    def possibilities(self) -> dict[str, Possibilities]:
        """What can happen in each battle about which there is no doubt, by its `full_id`."""
        if self.has_lost("rules", "units", "records") or self.is_doubted("rules"):
            return {}
        sound = (id_ for id_, battle in self.battles.items() if not self.is_doubted(*battle.keys))
        return {id_: possibilities_in(self.game, id_) for id_ in sound}

    def terrain_map(self, battle: Battle) -> TerrainMap | None:
        """A battle's map, if there is no doubt about either."""
        if not self._doubted.isdisjoint([battle.keys, ("maps", battle.map), ("terrain",)]):
            return None
        if battle.map not in self._terrain_maps:
            self._terrain_maps[battle.map] = TerrainMap(self.game, self.game.maps[battle.map])
        return self._terrain_maps[battle.map]

    @property
    def knows_every_scenario(self) -> bool:
        return 0 < len(self.possibilities) == len(self.battles) and not self.has_lost("scenarios")


def in_each_battle(check: Callable[[Context, Battle], Iterable[Finding]]) -> Callable[[Context], Iterator[Finding]]:
    """Makes a check of one battle a check of every scenario and variant, which tells an inherited fault once.

    A variant's own fault may lie at a line that it shares, so the message names the variant.
    An error, told or not, puts its battle in doubt.
    """

    def check_all(context: Context) -> Iterator[Finding]:
        for scenario in context.game.scenarios.values():
            found = [(battle, finding) for battle in scenario.battles for finding in check(context, battle)]
            told = set()
            for battle, finding in found:
                if finding.severity == "error":
                    context.doubt(finding.place)
                name = f"'{battle.full_id}'"
                message = finding.message.replace(name, f"'{scenario.id}'")
                fault = (finding.code, finding.file, finding.line, finding.column, message)
                if battle is scenario:
                    told.add(fault)
                    yield finding
                elif fault not in told:
                    is_named = name in finding.message
                    yield finding if is_named else replace(finding, message=f"in {name}, {finding.message}")

    return check_all
