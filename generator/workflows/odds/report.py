"""A pack's odds -> the tables that were asked for: all of them, a summary, or those of one attacker or target."""

import textwrap
from collections.abc import Mapping

from generator.base.phrases import listed, percent, plural
from generator.game.odds.attackers import Attacker
from generator.game.odds.choices import Query
from generator.game.odds.matchups import Aim, Either, Matchups
from generator.game.odds.targets import Defender, owner_of
from generator.game.odds.uncounted import uncounted
from generator.game.readings import readings
from generator.game.selectors import matches_any
from generator.pack.model import Record
from generator.workflows.columns import WIDTH, Lines, aligned
from generator.workflows.odds.attack_tables import attack_tables, key
from generator.workflows.odds.firepower_tables import firepower_tables
from generator.workflows.odds.one_attack import one_attack
from generator.workflows.odds.pack_odds import PackOdds
from generator.workflows.odds.result_tables import by_attack, by_column
from generator.workflows.odds.wording import MOST_NAMED, NO_POOLING, setting, side_names

_MOST_PAIRS, _MOST_GROUPS = 10_000, 48
_SAMPLED_ATTACKS, _SAMPLED_TARGETS = 8, 4
_THE_REST = (
    ("--attacker A", "one attacker against every target"),
    ("--target T", "every attacker against one target"),
    ("--scenario ID", "one battle's units and firepower"),
    ("--all", "every table, with the special rules' rolls and each scenario's firepower"),
    ("--format json", "every figure, as data"),
)


def as_text(odds: PackOdds, query: Query, *, in_full: bool) -> Lines:
    matchups, attackers, targets = odds.matchups, query.attackers, query.targets
    if query.is_one_attack:
        yield from one_attack(matchups, attackers[0], targets[0])
    elif not query.is_everything:
        yield from _selection(matchups, attackers, targets)
    elif _is_large(matchups, attackers, targets) and not in_full:
        yield from _summary(odds, attackers, targets)
    else:
        yield from _overview(odds, attackers, targets)
    if names := [entry.name for entry in uncounted(matchups, attackers, targets)]:
        note = f"Not counted, though they may change these odds: {listed(dict.fromkeys(names), most=None)}."
        yield from ("", *textwrap.wrap(note, WIDTH))


def _is_large(matchups: Matchups, attackers: list[Attacker], targets: list[Aim]) -> bool:
    """The overview has a cell for each pair, so it grows as the square of the roster, unless like units share one."""
    if matchups.combat.has_own_results:
        return max(len(matchups.by_role(attackers)), len(matchups.by_role(_defenders(targets)))) > _MOST_GROUPS
    return len(attackers) * len(targets) > _MOST_PAIRS


def _defenders(targets: list[Aim]) -> list[Defender]:
    return [target for target in targets if isinstance(target, Defender)]


def _opening(matchups: Matchups) -> Lines:
    yield from (*key(matchups), *setting(matchups))
    if matchups.combat.has_own_results:
        yield from by_column(matchups)


def _summary(odds: PackOdds, attackers: list[Attacker], targets: list[Aim]) -> Lines:
    matchups = odds.matchups
    attacks, aims = plural(len(attackers), "attack"), plural(len(targets), "target")
    yield f"{matchups.game.title}: odds, in summary"
    yield f"{plural(len(matchups.units), 'unit')}, with {attacks} and {aims}, are too many to list in pairs."
    yield from _opening(matchups)
    guns = _spread({gun.attack: gun for gun in attackers if not gun.rule}, _SAMPLED_ATTACKS)
    sample = _spread({aim.defense: aim for aim in _defenders(targets) if aim.squads == 1}, _SAMPLED_TARGETS)
    yield from attack_tables(matchups, guns, sample, "From the weakest to the strongest, whatever their sides")
    if matchups.battle:
        yield from firepower_tables(odds)
    elif scenarios := matchups.game.scenarios:
        yield from ("", f"Scenarios: {listed(scenarios, most=MOST_NAMED)}")
    yield from ("", "For the rest, add", *aligned(_THE_REST))


def _spread(by_strength: Mapping[int, Either], most: int) -> list[Either]:
    """The weakest, the strongest, and others at even steps between them."""
    ranked = [by_strength[strength] for strength in sorted(by_strength)]
    if len(ranked) <= most:
        return ranked
    return [ranked[step * (len(ranked) - 1) // (most - 1)] for step in range(most)]


def _overview(odds: PackOdds, attackers: list[Attacker], targets: list[Aim]) -> Lines:
    matchups = odds.matchups
    yield from (f"{matchups.game.title}: odds", *_opening(matchups))
    # Units that the same sides field face the same enemies, and so share a table.
    for sides in dict.fromkeys(matchups.sides_of(attacker.owner) for attacker in attackers):
        own = [attacker for attacker in attackers if matchups.sides_of(attacker.owner) == sides]
        enemies = [target for target in targets if matchups.are_enemies(own[0].owner, owner_of(target))]
        yield from attack_tables(matchups, own, enemies, f"{side_names(matchups.game, sides)} attacking")
    yield from _rolls(odds)
    yield from firepower_tables(odds)


def _selection(matchups: Matchups, attackers: list[Attacker], targets: list[Aim]) -> Lines:
    if matchups.combat.has_own_results:
        yield from (*setting(matchups), *by_attack(matchups, attackers, _defenders(targets)))
        return
    yield from (*key(matchups), *setting(matchups))
    yield from attack_tables(matchups, attackers, targets, "Attacks")
    is_pool = len(attackers) == 1 and not attackers[0].is_one_counter
    if is_pool and any(isinstance(target, Record) for target in targets):
        yield from ("", NO_POOLING)


def _rolls(odds: PackOdds) -> Lines:
    for rule, rows in odds.rolls():
        users = [unit.short_name for unit in odds.matchups.units if matches_any(unit, rule.who)]
        cells, rolls = [], readings(odds.matchups.game)[rule.id].rolls
        for row in rows:
            again = f" (at least once in {rolls} rolls: {row.in_all_rolls})" if row.in_all_rolls else ""
            first, *rest = textwrap.wrap(row.what + again, WIDTH - 30) or [""]
            cells.append((row.die, str(row.chance), percent(row.chance), first))
            cells += [("", "", "", line) for line in rest]
        title = f"{rule.name} ({listed(users, most=MOST_NAMED)})" if users else rule.name
        yield from ("", title, *aligned(cells, wrap=False))
