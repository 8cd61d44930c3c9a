"""Goals: the units that a victory or an award asks for are in the battle, on the right side."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from generator.base.findings import Finding, Located, warning
from generator.checks.rules.conditions import why_never
from generator.checks.victory.causes import Causes, one_of
from generator.game.battle import team_of, weight_of
from generator.game.play_rules import attack_of
from generator.game.possibilities import possibilities_in
from generator.game.readings import readings
from generator.game.ruleset import is_armed, kind_of
from generator.pack.model import Battle, Condition, Game, Goal, Victory
from generator.pack.model.victory import ANY, ZONE_GOALS, Award


def check_goals(game: Game, battle: Battle) -> Iterator[Finding]:
    goals = GoalCheck(game, battle)
    for victory in battle.victory:
        yield from goals.of_victory(victory)
    for award in battle.awards:
        yield from goals.of_award(award)


class GoalCheck:
    def __init__(self, game: Game, battle: Battle) -> None:
        self._game = game
        self._battle = battle
        self._possible = possible = possibilities_in(game, battle.full_id)
        self._numbers: dict[str, Counter[str]] = defaultdict(Counter)
        self._attack: Counter[str] = Counter()
        self._pieces: dict[tuple[str, ...], Counter[str]] = {}
        for side, unit, number in possible.units:
            self._numbers[unit.id][side] += number
            self._attack[side] += number * (attack_of(game, unit) if game.play else weight_of(unit, "attack"))
        self._armed = {side for side, unit, _ in possible.units if is_armed(unit) or kind_of(unit).is_own}
        # A rule can give an Attack to a unit that has none.
        arming = (rule for rule in possible.rules.values() if readings(game)[rule.id].attacks)
        self._armed.update(*map(possible.acting_sides, arming))

    def _team(self, side: str | None) -> Collection[str]:
        """A draw, or an award with no side, is anyone's."""
        return team_of(self._battle, side) if side else self._battle.forces.keys()

    def of_victory(self, victory: Victory) -> Iterator[Finding]:
        for part in victory.parts:
            goal, subject = part.goal
            if why := self._obstacle(victory.side, part):
                yield self._unreachable(subject, f"the objective '{goal}: {subject}'", why)
        attack = sum(self._attack[side] for side in self._team(victory.side))
        if victory.attack_left and attack < victory.attack_left:
            what = f"'attack_left: {victory.attack_left}'"
            yield self._unreachable(victory.parts[0].goal[1], what, f"there is only {attack:,} Attack to begin with")

    def _unreachable(self, name: Located, what: str, why: str) -> Finding:
        return warning("unreachable-goal", name.place, f"{what} cannot be met in '{self._battle.full_id}'", why)

    def _obstacle(self, side: str | None, part: Goal) -> str | None:
        (goal, subject), team = part.goal, self._team(side)
        if goal == "enemy_is":
            return self._never_has(self._game.conditions.get(subject), side)
        if goal == "control":
            return None  # The checks of paths look at the map.
        if goal in ("achieve", "collect"):
            can_happen = subject in self._possible.facts
            return None if can_happen else Causes(self._game, self._battle.full_id).of_fact(subject)
        if side and goal in ("destroy", "immobilize", "eliminate") and self._armed.isdisjoint(team):
            return f"'{side}' has nothing that can attack"
        if goal == "eliminate":
            return f"'{subject}' is no enemy of '{side}'" if side and subject in team else None
        if goal in ZONE_GOALS:
            by_side, what = self._pieces_of(part.who), one_of(part.who) or "units"
        else:
            by_side, what = self._numbers[subject], f"'{subject}'"
        have = sum(by_side[ally] for ally in team)
        owner = f"'{side}'" if side else "the scenario"
        if side and goal in ("destroy", "immobilize"):
            have, owner = by_side.total() - have, f"the enemy of '{side}'"
        if have >= part.count:
            return None
        return f"{owner} has only {have} {what}" if have else f"{owner} has no {what}"

    def _never_has(self, condition: Condition | None, side: str | None) -> str | None:
        if condition is None or not condition.after_losing:
            return None
        # A side is broken whichever of its units that affects.
        whole_side = condition.model_copy(update={"who": ()})
        enemies = sorted(self._battle.forces.keys() - team_of(self._battle, side)) if side else []
        if condition.first_only and len(enemies) > 1:
            return f"only one side is ever '{condition.id}', and '{side}' has {len(enemies)} enemies"
        obstacles = ((enemy, why_never(self._game, self._battle, whole_side, [enemy])) for enemy in enemies)
        return next((f"for '{enemy}', {why}" for enemy, why in obstacles if why), None)

    def _pieces_of(self, who: tuple[str, ...]) -> Counter[str]:
        if who not in self._pieces:
            self._pieces[who] = Counter()
            for side, _, number in self._possible.matching(who):
                self._pieces[who][side] += number
        return self._pieces[who]

    def of_award(self, award: Award) -> Iterator[Finding]:
        team = self._team(award.side)
        subject = award.hold or award.exit or award.destroy[0]
        if award.destroy:
            is_any = ANY in award.destroy and not self._possible.matching([ANY])
            victims = () if is_any else award.destroy
            units = self._possible.matching(victims)
            units = [fielded for fielded in units if not award.side or fielded.side not in team]
            why = f"there are no enemy {one_of(victims) or 'units'}"
        else:
            units = [fielded for fielded in self._possible.matching(award.who) if award.side in (None, fielded.side)]
            why = f"there are no {one_of(award.who) or 'units'} to earn it"
        if not units:
            message = f"this award cannot be earned in '{self._battle.full_id}'"
            yield warning("unreachable-goal", subject.place, message, why)
        elif award.points is None and not any(fielded.unit.points for fielded in units):
            message = "this award is worth each unit's own points, and none of them has any"
            yield warning("no-points", subject.place, message, "add 'points:' to the award, or to the units")
