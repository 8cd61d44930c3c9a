"""What each column of the table is expected to cost a stack of defenders, and those who attack it."""

from bisect import bisect_right
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from generator.play.bots.classic.values import Stage, Valuation
from generator.play.classic.odds import figures_in, sheltered
from generator.play.classic.rulebook import ClassicType, ResultItem
from generator.play.classic.state import ClassicState
from generator.play.core.containers import Memo

# A unit's type and step, and those of its conditions that tell in a fight.
Kind = tuple[ClassicType, int, int]
# A hex of some ground, and the kinds of hexside that count for it.
Terrain = tuple[int, tuple[int, ...]]
Perils = Memo[tuple[Terrain, int, int, bool], tuple[float, float]]
# What each typical unit that the enemy puts into an attack could have gained elsewhere.
_EFFORT = 0.04


def kind_of(state: ClassicState, piece: int, cards: int = 0) -> Kind:
    """With the conditions of these `cards`."""
    conditions = figures_in(state, piece, cards).conditions
    return state.type[piece], state.step[piece], conditions & (state.book.on_attacks | state.book.on_defense)


class Forecast(NamedTuple):
    """Of one column. The defenders' expected `loss`, and the chance that their hex is `emptied`.

    The rest are the chances of what befalls the attackers, and the strength that they expect to have to match.
    `net` is the loss less that of typical attackers.
    """

    loss: float = 0
    emptied: float = 0
    net: float = 0
    eliminated: float = 0
    one_step: float = 0
    each_step: float = 0
    retreat: float = 0
    match: float = 0
    matched: float = 0


class Attackers(NamedTuple):
    """What those in close combat stand to lose: by each result, and for each point of strength that they match."""

    everything: float
    cheapest_step: float
    each_step: float
    retreat: float
    per_strength: float

    def loss(self, forecast: Forecast) -> float:
        return (
            forecast.eliminated * self.everything
            + forecast.one_step * self.cheapest_step
            + forecast.each_step * self.each_step
            + forecast.retreat * self.retreat
            + min(
                forecast.match * self.everything,
                max(forecast.match * self.cheapest_step, forecast.matched * self.per_strength),
            )
        )


class Stack:
    """Units that defend together. `defense` gives their strength and shift in some terrain.

    `perils[terrain, attack, shift, is_trapped]` has the most harm that so much Attack could do them, for what it is
    worth to the enemy to use it, and the chance that they lose their hex.

    `forecasts` are by whether they are trapped, and then by column. The last is for an attack with no roll.
    """

    def __init__(self, combat: "Forecasts", kinds: tuple[Kind, ...], is_own: bool, stage: Stage) -> None:
        self._book = book = combat.values.book
        self.kinds = kinds
        self._worths = [combat.values.worths[type_, is_own, stage] for type_, _, _ in kinds]
        self.worth = sum(worths[kind[1]] for worths, kind in zip(self._worths, kinds, strict=True))
        self.attack = sum(book.figures[kind].attack for kind in kinds)
        self._attackers = combat.typical[not is_own, stage]
        self._chances = combat.chances[min(type_.steps[step].die_modifier for type_, step, _ in kinds)]
        conditions = 0
        for kind in kinds:
            conditions |= kind[2]
        self._shift = book.shift_against[conditions]
        self._combat = combat
        self.perils: Perils = Memo(self._peril, 200)
        self.defense: Memo[Terrain, tuple[int, int]] = Memo(self._defense)
        self.forecasts: Memo[bool, list[Forecast]] = Memo(self._forecasts)

    def _defense(self, terrain: Terrain) -> tuple[int, int]:
        book, hex_ = self._book, self._combat.samples[terrain[0]]
        each = [sheltered(book, kind[0], book.figures[kind].defense, hex_, terrain[1]) for kind in self.kinds]
        return sum(strength for strength, _ in each), min(shift for _, shift in each) + self._shift

    def _peril(self, key: tuple[Terrain, int, int, bool]) -> tuple[float, float]:
        terrain, attack, by_cards, is_trapped = key
        defense, shift = self.defense[terrain]
        combat, forecasts = self._combat, self.forecasts[is_trapped]
        strength, harm, emptied = combat.values.strength, 0.0, 0.0
        for least, rank in combat.ladder[defense, shift + by_cards]:
            if least > attack:
                break
            harm = max(harm, forecasts[rank].net - _EFFORT * max(least / strength, 1 + is_trapped))
            emptied = forecasts[rank].emptied
        return harm, emptied

    def _forecasts(self, is_trapped: bool) -> list[Forecast]:
        results = {code: self._after(outcomes, is_trapped) for code, outcomes in self._book.results.items()}
        forecasts = []
        for chances in self._chances:
            weighted = ([chance * figure for figure in results[code]] for code, chance in chances.items())
            mean = Forecast(*map(sum, zip(*weighted, strict=True)))
            forecasts.append(mean._replace(net=mean.loss - self._attackers.loss(mean)))
        return [*forecasts, Forecast()]

    def _after(self, outcomes: Sequence[ResultItem], is_trapped: bool) -> Forecast:
        steps, has_left = [step for _, step, _ in self.kinds], False
        suffered = dict.fromkeys(Forecast._fields, 0.0)
        for verb, is_on_attacker, each, _ in outcomes:
            alive = [index for index, worths in enumerate(self._worths) if steps[index] + 1 < len(worths)]
            if is_on_attacker:
                name = {"eliminate": "eliminated", "lose_step": "each_step" if each else "one_step"}.get(verb, verb)
                suffered[name] += 1
                suffered["matched"] += self._strength_lost(steps) if verb == "match" else 0
            elif verb == "retreat" and not is_trapped and all(self.kinds[i][0].steps[steps[i]].move for i in alive):
                has_left = True
            elif verb == "eliminate" or (verb == "retreat" and self._book.rules.blocked_is_eliminated):
                steps = [len(worths) - 1 for worths in self._worths]
            elif alive:
                cheapest = min(alive, key=lambda i: self._worths[i][steps[i]] - self._worths[i][steps[i] + 1])
                for index in alive if each or verb == "retreat" else [cheapest]:
                    steps[index] += 1
        ends = list(zip(self.kinds, self._worths, steps, strict=True))
        suffered["loss"] = sum(worths[kind[1]] - worths[step] for kind, worths, step in ends)
        suffered["emptied"] = has_left or all(step + 1 == len(worths) for _, worths, step in ends)
        return Forecast(**suffered)

    def _strength_lost(self, steps: list[int]) -> int:
        ends = zip(self.kinds, steps, strict=True)
        left = sum(type_.steps[step].defense for (type_, _, _), step in ends if step < len(type_.steps))
        return sum(type_.steps[step].defense for type_, step, _ in self.kinds) - left


class Forecasts:
    """`rank[attack, defense, shift]` is the column's index, or -1 if there is no roll.

    `ladder[defense, shift]` has each column that the enemy could reach, after the least Attack that reaches it.
    """

    def __init__(self, values: Valuation) -> None:
        self.values = values
        table = values.book.table
        self.samples = {ground: hex_ for hex_, ground in enumerate(values.book.ground)}
        self.chances: Memo[int, list[dict[str, float]]] = Memo(
            lambda modifier: [
                {code: float(chance) for code, chance in table.chances(column, modifier).items()}
                for column in table.columns
            ]
        )
        self.rank: Memo[tuple[int, int, int], int] = Memo(self._rank, 50_000)
        self.ladder: Memo[tuple[int, int], list[tuple[int, int]]] = Memo(self._ladder)
        self.typical: Memo[tuple[bool, Stage], Attackers] = Memo(self._typical)
        self.stacks: Memo[tuple[tuple[Kind, ...], bool, Stage], Stack] = Memo(self._stack, 6_000)
        self._twins: Memo[tuple[ClassicType, bool, Stage], ClassicType] = Memo(self._twin)
        # By stage and then by kinds, those of the side's own stacks.
        self.perils: Memo[Stage, Memo[tuple[Kind, ...], Perils]] = Memo(
            lambda stage: Memo(lambda kinds: self.stacks[kinds, True, stage].perils, 500), 12
        )
        outcomes = [outcome for outcomes in values.book.results.values() for outcome in outcomes]
        self.has_retreats = any(outcome.verb == "retreat" for outcome in outcomes)
        self.has_exchanges = any(outcome.verb == "match" and outcome.is_on_attacker for outcome in outcomes)

    def _twin(self, key: tuple[ClassicType, bool, Stage]) -> ClassicType:
        """The first type in that army that fights as this one does, and is worth as much."""
        own, is_own, stage = key

        def traits(type_: ClassicType) -> tuple[object, ...]:
            return type_.steps, type_.in_hex, type_.behind, self.values.worths[type_, is_own, stage]

        return next((other for other in self.values.armies[is_own] if traits(other) == traits(own)), own)

    def _stack(self, key: tuple[tuple[Kind, ...], bool, Stage]) -> Stack:
        """Forecasts are dear, so they are shared by stacks that differ only in their units' names and order."""
        kinds, is_own, stage = key
        twins = [(self._twins[type_, is_own, stage], step, conditions) for type_, step, conditions in kinds]
        plain = tuple(sorted(twins, key=lambda kind: (kind[0].id, *kind[1:])))
        return Stack(self, *key) if plain == kinds else self.stacks[plain, is_own, stage]

    def _rank(self, key: tuple[int, int, int]) -> int:
        column = self.values.book.columns[(*key, self.values.book.rules.compulsory)]
        return self.values.book.table.columns.index(column) if column else -1

    def _ladder(self, key: tuple[int, int]) -> list[tuple[int, int]]:
        attacks = range(1, 2 * sum(one.steps[0].attack for one in self.values.armies[False].elements()) + 1)
        ladder, start = [], 0
        while start < len(attacks):
            ladder.append((attacks[start], rank := self._rank((attacks[start], *key))))
            start = bisect_right(attacks, rank, start, key=lambda attack: self._rank((attack, *key)))
        return ladder

    def _typical(self, key: tuple[bool, Stage]) -> Attackers:
        """Two or three units of that army."""
        army = [(type_, self.values.worths[(type_, *key)]) for type_ in self.values.armies[key[0]].elements()]
        if not army:
            return Attackers(0, 0, 0, 0, 0)
        whole, step = fmean(worths[0] for _, worths in army), fmean(worths[0] - worths[1] for _, worths in army)
        attack = max(1.0, fmean(type_.steps[0].attack for type_, _ in army))
        return Attackers(2 * whole, 0.8 * step, 2.5 * step, 0.05, whole / attack)

    def stack(self, state: ClassicState, pieces: Sequence[int], stage: Stage, cards: int = 0) -> Stack:
        """With the conditions of these `cards`."""
        kinds = tuple([kind_of(state, piece, cards) for piece in pieces])
        return self.stacks[kinds, state.team[pieces[0]] == self.values.team, stage]

    def attackers(self, state: ClassicState, pieces: Sequence[int], stage: Stage, retreat: float) -> Attackers:
        """`retreat` is what it would cost them to have to."""
        everything = each = 0.0
        cheapest, attack = 99.0, 0
        for piece in pieces:
            worths = self.values.worths[state.type[piece], state.team[piece] == self.values.team, stage]
            step = state.step[piece]
            everything += worths[step]
            each += worths[step] - worths[step + 1]
            cheapest = min(cheapest, worths[step] - worths[step + 1])
            attack += state.now[piece].printed.attack
        return Attackers(everything, min(cheapest, each), each, retreat, 1.15 * everything / (attack or 1))
