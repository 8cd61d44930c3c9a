"""Scenarios and add-on systems -> what goes in the bag: how many of each counter, record card and map."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from generator.base.phrases import natural
from generator.game.battle import in_booklet_order
from generator.game.pools import is_counted_by_hand, pools_in
from generator.game.possibilities import Possibilities, possibilities_in
from generator.game.readings import made_by_rules
from generator.game.ruleset import has_record_card, has_squads, kind_names, strength_of
from generator.game.selectors import fighters
from generator.game.squads import largest_stack
from generator.game.stock_markers import stock_markers
from generator.pack.model import Battle, Component, Map, Marker, Scenario, Unit
from generator.pack.pack import Pack

# How many counters, by id and then by side.
_Needs = Mapping[str, Mapping[str | None, int]]


@dataclass(frozen=True)
class Batch:
    """Like counters in one side's color. Of loose squads, one counter may show a stack of up to `largest_stack`."""

    component: Component
    side: str | None
    number: int
    largest_stack: int = 1

    @property
    def change(self) -> int:
        """Single squads enough for every unit to split up. A unit of two flips to one of its own."""
        strength = strength_of(self.component)
        return self.number * (strength if strength > 2 else strength - 1)

    @property
    def total(self) -> int:
        """With its change, and a second counter for each unit that has a third step."""
        has_third_step = isinstance(self.component, Unit) and self.component.step3
        return self.number + self.change + (self.number if has_third_step else 0)

    @property
    def letters(self) -> list[str]:
        """Letters tell like vehicles apart, or numbers where a unit asks for them or the alphabet runs out."""
        unit, numbers = self.component, [str(index + 1) for index in range(self.number)]
        if isinstance(unit, Unit) and unit.numbered:
            return numbers
        if self.number == 1 or isinstance(unit, Marker) or has_squads(unit):
            return [""] * self.number
        return numbers if self.number > len(ascii_uppercase) else list(ascii_uppercase[: self.number])


@dataclass(frozen=True)
class Mix:
    """`possibilities` are by the `full_id` of each scenario and variant."""

    batches: list[Batch]
    scenarios: list[Scenario]
    possibilities: dict[str, Possibilities]
    maps: list[Map]
    is_partial: bool

    @property
    def battles(self) -> list[Battle]:
        return [battle for scenario in self.scenarios for battle in scenario.battles]

    @cached_property
    def first_sides(self) -> dict[str, str | None]:
        """Whose color each unit has in the booklet."""
        return {batch.component.id: batch.side for batch in reversed(self.batches)}

    @property
    def counters(self) -> int:
        return sum(batch.total for batch in self.batches)

    @cached_property
    def components(self) -> list[Component]:
        return list({batch.component.id: batch.component for batch in self.batches}.values())


def work_out_mix(pack: Pack, only: str | None = None) -> Mix:
    """The mix for every scenario, or for the one called `only`, with their variants."""
    game = pack.game
    scenarios = [scenario for scenario in in_booklet_order(game) if only in (None, scenario.id)]
    battles = [battle for scenario in scenarios for battle in scenario.battles]
    possibilities = {battle.full_id: possibilities_in(game, battle.full_id) for battle in battles}
    needs = _most_needed([*map(Possibilities.counters, possibilities.values()), {} if only else pack.extra_counters])
    for pool in pools_in(pack):
        if not only or any(map(pool.is_wanted_in, battles)):
            needs[pool.unit.id] = {pool.side: 0}
    kinds = {kind: rank for rank, kind in enumerate(kind_names(game))}
    batches = list(_batches(pack, needs, is_partial=bool(only)))
    batches.sort(key=lambda batch: _bag_order(pack, kinds, batch))
    own_markers = [batch.component for batch in batches if isinstance(batch.component, Marker)]
    batches += [Batch(*supplied) for supplied in stock_markers(game, battles, own_markers)]
    used: set[str] = {battle.map for battle in battles}
    if not only:
        used |= pack.extra_uses
    maps = [b for b in game.maps.values() if b.id in used or not (only or pack.is_from_library(b))]
    return Mix(batches, scenarios, possibilities, maps, is_partial=only is not None)


def _batches(pack: Pack, needs: _Needs, *, is_partial: bool) -> Iterator[Batch]:
    """What the battles need, by side. Of the rest, a partial mix has only the markers that are for general use."""
    game = pack.game
    counted = {id_ for id_, _ in pack.extra_counters}
    spoken_for = made_by_rules(game) | counted
    for component in [*fighters(game), *game.markers.values()]:
        by_side = needs.get(component.id)
        if not by_side:
            is_general_marker = isinstance(component, Marker) and component.id not in spoken_for
            if is_partial and not is_general_marker:
                continue
            if pack.is_from_library(component) and not is_counted_by_hand(pack, component):
                continue
            by_side = {component.side: 0}
        for side, needed in by_side.items():
            least = 0 if component.id in counted else 1
            number = max(needed, least) if component.counters is None else component.counters
            if number:
                yield Batch(component, side or component.side, number, largest_stack(game, component))


def _most_needed(games: Iterable[Mapping[tuple[str, str | None], int]]) -> dict[str, dict[str | None, int]]:
    needs: dict[str, dict[str | None, int]] = {}
    for used in games:
        for (id_, owner), number in used.items():
            by_side = needs.setdefault(id_, {})
            by_side[owner] = max(by_side.get(owner, 0), number)
    return needs


def _bag_order(pack: Pack, kinds: Mapping[str, int], batch: Batch) -> tuple[object, ...]:
    component = batch.component
    side = pack.game.sides.get(batch.side or "")
    kind = kinds.get(component.kind or "", len(kinds)) if isinstance(component, Unit) else len(kinds)
    return (
        isinstance(component, Marker),
        side is None or pack.is_from_library(side),
        batch.side or "",
        has_record_card(component),
        (isinstance(component, Unit) and component.color) or "",
        pack.is_from_library(component),
        component.order,
        kind,
        natural(component.id),
    )
