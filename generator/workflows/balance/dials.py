"""A battle -> the numbers in it that can be turned, each as a row of ever larger edits."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from generator.base.findings import KeyPath
from generator.base.phrases import plural
from generator.compose.text.blocks.naming import name_of
from generator.game.battle import TRACK, are_enemies, boxes_by_part, listed_units, most_fielded, starting_damage
from generator.game.selectors import fighter
from generator.pack.model import Battle, Game, Record
from generator.pack.model.forces import Purchase
from generator.workflows.balance.edits import Clause, Edit

_MOST_STEPS = 60
# For the size of an edit, in a game that has no last turn.
_USUAL_TURNS = 10
# A number may double, or rise by this much if that is more.
_LEAST_RISE, _LEAST_RISE_IN_DAMAGE = 3, 10


class Dial(NamedTuple):
    """One number, or with no `keys` several, turned one way. If it is not `sure`, only play can tell whom it helps."""

    keys: KeyPath
    steps: list[Edit]
    sure: bool = True


def usual_dials(game: Game, battle: Battle, favorite: str, underdog: str) -> list[Dial]:
    """Those that weaken the favorite's team or strengthen the underdog's. The kinds take turns, so any few differ."""
    kinds = [list(_last_turn(battle))]
    for side in battle.forces:
        for team, way in ((favorite, -1), (underdog, 1)):
            if not are_enemies(battle, side, team):
                own = _ForceDials(game, battle, side, way)
                kinds += [list(own.units()), list(own.purchases()), list(own.damage()), list(own.arrivals())]
    return [dial for row in zip_longest(*kinds) for dial in row if dial and dial.steps]


def named_dials(keys: KeyPath, now: int) -> list[Dial]:
    """Up and down, for a number that --change names."""
    path = ".".join(map(str, keys))

    def edit(value: int) -> Edit:
        return Edit(((f"set {path}", f"to {value}, from {now}"),), {keys: value}, abs(value - now) / max(abs(now), 1))

    least_rise = _LEAST_RISE_IN_DAMAGE if "lost" in keys else _LEAST_RISE
    values = (_spread(now, 0), _spread(now, now + max(now, least_rise)))
    return [Dial(keys, list(map(edit, row)), sure=False) for row in values if row]


def together(dials: list[Dial]) -> Dial:
    """Each step turns one of them a step, so that all keep about as far along their rows."""
    notches = sorted(
        ((step + 0.5) / len(dial.steps), index, step)
        for index, dial in enumerate(dials)
        for step in range(len(dial.steps))
    )
    turned, steps = [Edit()] * len(dials), []
    for _, index, step in notches:
        turned[index] = dials[index].steps[step]
        steps.append(sum(turned, Edit()))
    return Dial((), steps)


def _spread(now: int, last: int, step: int = 1) -> range:
    """The values after `now`, as far as `last`. A long way is taken in longer steps."""
    step *= abs(last - now) // step // _MOST_STEPS + 1
    return range(now + step, last + 1, step) if last > now else range(now - step, last - 1, -step)


def _last_turn(battle: Battle) -> Iterator[Dial]:
    if turns := battle.turns:
        keys, reach = (*battle.keys, "turns"), max(2, turns // 2)
        for last in (max(1, turns - reach), turns + reach):
            steps = []
            for value in _spread(turns, last):
                clause = ("the game ends", f"after turn {value}, not {turns}")
                steps.append(Edit((clause,), {keys: value}, abs(value - turns) / turns))
            yield Dial(keys, steps, sure=False)


class _ForceDials:
    """`way` is 1 to strengthen the force, and -1 to weaken it."""

    def __init__(self, game: Game, battle: Battle, side: str, way: int) -> None:
        self._game, self._battle, self._force, self._way = game, battle, battle.forces[side], way
        self._keys: KeyPath = (*battle.keys, "forces", str(side))
        self._name = str(game.sides[side].name)
        counted = Counter(self._force.units) + sum((Counter(one.units) for one in self._force.arrives), Counter())
        self._counters = counted.total() + sum(sum(one.suggested.values()) or 1 for one in self._force.buy)
        self._points = sum(one.points for one in self._force.buy) + self._cost(counted)

    def _says(self, verb: str, rest: str) -> tuple[Clause]:
        return ((f"{self._name} {verb}{'' if self._name.endswith('s') else 's'}", rest),)

    def _cost(self, numbers: Counter[str]) -> int:
        return sum((unit.points or 0) * n for id_, n in numbers.items() if (unit := fighter(self._game, id_)))

    def units(self) -> Iterator[Dial]:
        """What a victory names is left alone, since one more or less of it would be another scenario."""
        named = {goal.goal[1] for goal in self._battle.goals}
        groups = [((*self._keys, "units"), self._force.units, "")]
        for index, arrival in enumerate(self._force.arrives):
            when = f" arriving on turn {arrival.turn}"
            groups.append(((*self._keys, "arrives", index, "units"), arrival.units, when))
        for keys, numbers, when in groups:
            for id_, now in sorted(numbers.items(), key=lambda entry: -entry[1]):
                unit = fighter(self._game, id_)
                if now and id_ not in named and unit and unit.kind != "structure":
                    # A force keeps at least one counter.
                    fewest = 1 if self._counters == now else 0
                    last = now + max(now, _LEAST_RISE) if self._way > 0 else fewest
                    at = (*keys, str(id_))
                    yield Dial(at, [self._number_of(at, now, value, when) for value in _spread(now, last)])

    def _number_of(self, keys: KeyPath, now: int, value: int, when: str) -> Edit:
        change, name = abs(value - now), name_of(self._game, str(keys[-1]))
        words = f"{change} × {name}{when}"
        numbers: dict[KeyPath, int | None] = {keys: value}
        for key, pins in (("at", self._force.at), ("within", self._force.within)):
            if keys[-1] in pins and not value and not when:
                numbers[(*self._keys, key, keys[-1])] = None
        return Edit(self._says("gain" if value > now else "lose", words), numbers, change / self._counters)

    def purchases(self) -> Iterator[Dial]:
        for index, purchase in enumerate(self._force.buy):
            keys, now = (*self._keys, "buy", index), purchase.points
            price = min(filter(None, (self._cost(Counter([id_])) for id_ in purchase.from_)), default=1)
            values = _spread(now, 2 * now if self._way > 0 else min(now, price), price)
            yield Dial((*keys, "points"), [self._points_for(keys, purchase, value) for value in values])

    def _points_for(self, keys: KeyPath, purchase: Purchase, points: int) -> Edit:
        suggested = Counter({str(id_): number for id_, number in purchase.suggested.items()})
        while self._cost(suggested) > points:
            suggested[suggested.most_common(1)[0][0]] -= 1
        numbers: dict[KeyPath, int | None] = {(*keys, "points"): points}
        numbers |= {(*keys, "suggested", id_): number for id_, number in suggested.items()}
        what = f" on {purchase.name}" if purchase.name else ""
        words = self._says("spend", f"{plural(points, 'point')}{what}, not {purchase.points:,}")
        return Edit(words, numbers, abs(points - purchase.points) / self._points)

    def damage(self) -> Iterator[Dial]:
        for record in (self._game.records[id_] for id_ in listed_units(self._force) if id_ in self._game.records):
            lost = starting_damage(record, self._force)
            for part, boxes in reversed(boxes_by_part(record).items()):
                keys, now = (*self._keys, "lost", f"{record.id}.{part}"), lost[part]
                most = max(now, boxes * 3 // 4) if part == TRACK else boxes
                values = _spread(now, 0 if self._way > 0 else most)
                yield Dial(keys, [self._damage_to(keys, record, part, now, value) for value in values])

    def _damage_to(self, keys: KeyPath, record: Record, part: str, now: int, value: int) -> Edit:
        """A big unit counts as half track and half guns."""
        boxes = boxes_by_part(record)
        shares = 2 * boxes[part] * (1 if part == TRACK else len(boxes) - 1)
        share_of_force = max(0.5, most_fielded(self._game, self._force)[record.id] / self._counters)
        label = record.track.name if part == TRACK else (record.systems.get(part) or record.stores[part]).name
        words = f"with {value} of the {record.short_name}’s {boxes[part]} {label} boxes crossed off"
        if boxes[part] == 1:
            words = f"{'without' if value else 'with'} the {record.short_name}’s {label}"
        elif now:
            words += f", not {now}"
        return Edit(self._says("start", words), {keys: value}, abs(value - now) / shares * share_of_force)

    def arrivals(self) -> Iterator[Dial]:
        turns = self._battle.turns or _USUAL_TURNS
        for index, arrival in enumerate(self._force.arrives):
            keys, now = (*self._keys, "arrives", index, "turn"), arrival.turn
            share = sum(arrival.units.values()) / self._counters / turns
            words = f"the reinforcements of turn {now} for {self._name} arrive on turn"
            values = _spread(now, 1 if self._way > 0 else max(now, min(turns, now + turns // 2)))
            steps = [Edit(((words, str(value)),), {keys: value}, abs(value - now) * share) for value in values]
            yield Dial(keys, steps)
