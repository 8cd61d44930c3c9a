"""A pack's odds -> tables for the terminal."""

import textwrap
from collections.abc import Iterator, Sequence
from fractions import Fraction

from generator.base.phrases import listed, rounded
from generator.game.odds.attackers import Attacker
from generator.game.odds.matchups import Matchups, merged
from generator.game.odds.targets import outcome, owner_of, slowdowns, track_outcome
from generator.game.ruleset import Target, kind_of
from generator.game.selectors import matches_any
from generator.pack.model import Record
from generator.workflows.odds.pack_odds import PackOdds
from generator.workflows.odds.sentences import MOST_NAMED, column_name, span_text

Lines = Iterator[str]
_WIDTH, _GUTTER = 110, 3
_KEY = (
    "Each cell: the column, the chance that one attack destroys, and (the attacks that it takes on average).",
    "2/1 is Attack/Range, D3 is Defense, and * fires only on some targets. Infantry is one squad, unless x2 or x3.",
    "The averages assume that a disabled unit does not recover.",
)
_ESTIMATE = (
    "Firepower adds up every gun that reaches; restricted guns fire only on some targets. Track damage is an "
    "estimate: every unit unharmed, in range and firing on the track, without one-shots or risky special rules. "
    "It leaves out movement, terrain and losses, so it does not say who wins."
)


def overview(odds: PackOdds) -> Lines:
    matchups = odds.matchups
    yield from (f"{matchups.game.title}: odds", *_KEY)
    # Units that the same sides field face the same enemies, and so share a table.
    for sides in dict.fromkeys(matchups.sides[attacker.owner.id] for attacker in matchups.attackers):
        attackers = [attacker for attacker in matchups.attackers if matchups.sides[attacker.owner.id] == sides]
        enemies = [target for target in matchups.aims if matchups.are_enemies(attackers[0].owner, owner_of(target))]
        names = sorted(matchups.game.sides[side].name if side else "Any side" for side in sides)
        yield from _attack_tables(matchups, attackers, enemies, f"{' or '.join(names)} attacking")
    yield from _rolls(odds)
    yield from _battles(odds)


def selection(matchups: Matchups, attackers: list[Attacker], targets: list[Target | Record]) -> Lines:
    yield from _KEY
    yield from _attack_tables(matchups, attackers, targets, "Attacks")


def _attack_tables(matchups: Matchups, attackers: list[Attacker], targets: list[Target | Record], title: str) -> Lines:
    guns = {_gun_label(name, attacker): attacker for name, attacker in merged(attackers).items()}
    shot_at = merged([target for target in targets if isinstance(target, Target)])
    aims = {f"{name} D{target.defense * target.squads}": target for name, target in shot_at.items()}
    rows = [["", *aims], *([name, *(_cell(matchups, gun, aim) for aim in aims.values())] for name, gun in guns.items())]
    if aims:
        # The longer list runs down the page.
        yield from ("", title, *_table(rows if len(guns) >= len(aims) else list(zip(*rows, strict=True))))
    for record in (target for target in targets if isinstance(target, Record)):
        yield from _track(matchups, guns, record)


def _gun_label(name: str, attacker: Attacker) -> str:
    label = f"{name} {attacker.fire}*" if attacker.only_against else f"{name} {attacker.fire}"
    return f"{label}, once" if attacker.one_shot else label


def _cell(matchups: Matchups, attacker: Attacker, target: Target) -> str:
    result = outcome(matchups.combat, attacker, target)
    if result.column in ("none", "automatic"):
        return "-" if result.column == "none" else result.column
    return f"{result.column}  {result.destroyed!s:<3} ({_average(result.expected)})"


def _average(attacks: Fraction | None) -> str:
    return "never" if attacks is None else str(attacks)


def _track(matchups: Matchups, guns: dict[str, Attacker], record: Record) -> Lines:
    """One row serves all attackers with the same Attack."""
    rows = {}
    results = [(gun, track_outcome(matchups.combat, gun, record)) for gun in guns.values()]
    for gun, result in sorted(results, key=lambda pair: -pair[1].hit * pair[1].boxes):
        if result.expected is not None:
            what = gun.name if gun.sure_boxes else f"Attack {gun.attack}"
            averages = map(_average, (*result.slowing.values(), result.expected))
            rows[what] = (what, str(result.hit * result.boxes), *averages)
    if rows:
        head = ("", "boxes an attack", *(f"to Move {move}" for move in slowdowns(record.track)), "to strip")
        yield from ("", f"{record.name}, {record.track.total} {record.track.name}: attacks needed, on average")
        yield from _table([head, *rows.values()])


def _rolls(odds: PackOdds) -> Lines:
    for rule, rows in odds.rolls():
        users = [unit.short_name for unit in odds.matchups.units if matches_any(unit, rule.who)]
        cells = []
        for row in rows:
            again = f" (at least once in {rule.number('rolls')} rolls: {row.in_all_rolls})" if row.in_all_rolls else ""
            first, *rest = textwrap.wrap(row.what + again, _WIDTH - 30) or [""]
            cells += [(row.die, str(row.chance), _percent(row.chance), first), *(("", "", "", line) for line in rest)]
        title = f"{rule.name} ({listed(users, most=MOST_NAMED)})" if users else rule.name
        yield from ("", title, *_table(cells, wrap=False))


def _percent(chance: Fraction) -> str:
    return f"{rounded(chance * 100, 0)}%"


def _battles(odds: PackOdds) -> Lines:
    for scenario, sides in odds.battles():
        rows = [["", "range", "Attack", "restricted", "one-shot", "track boxes a turn (estimate)"]]
        for side, bands in sides.items():
            name = odds.matchups.game.sides[side].name
            if not bands:
                rows.append([name, "-", "-", "-", "-", "-"])
            for band in bands:
                figures = (str(figure or "-") for figure in (band.attack, band.restricted, band.one_shot))
                damage = rounded(band.track_damage) if band.track_damage else "-"
                rows.append(
                    [name if band is bands[0] else "", span_text(band.nearest, band.farthest), *figures, damage]
                )
        yield from ("", f"{scenario.name}: firepower", *_table(rows))
    if odds.mix.scenarios:
        yield ""
        yield from textwrap.wrap(_ESTIMATE, _WIDTH)


def one_attack(matchups: Matchups, attacker: Attacker, target: Target | Record) -> Lines:
    lead = f"{attacker.name} (Attack {attacker.attack}) against"
    if not attacker.can_fire_on(owner_of(target)):
        yield f"{attacker.name} cannot fire on {owner_of(target).name}."
    elif isinstance(target, Record):
        on_track = track_outcome(matchups.combat, attacker, target)
        yield f"{lead} {target.name}, {target.track.total} {target.track.name}: {column_name(on_track.column)}"
        if attacker.together > 1:
            yield "  Attacks on a track cannot pool."
            return
        rows = [(f"takes off {on_track.boxes}", _chance(on_track.hit))]
        rows += [(f"attacks to Move {move}", _mean(attacks)) for move, attacks in on_track.slowing.items()]
        yield from _table([*rows, ("attacks to strip it", _mean(on_track.expected))], wrap=False)
    else:
        result = outcome(matchups.combat, attacker, target)
        yield f"{lead} {target.name} (Defense {target.defense * target.squads}): {column_name(result.column)}"
        rows = [("destroyed", _chance(result.destroyed))]
        if result.disabled:
            rows.append((kind_of(target.owner).on_d, _chance(result.disabled)))
        rows.append(("attacks to destroy it", _mean(result.expected)))
        if target.count > 1 and result.expected:
            rows.append((f"attacks for all {target.count}", _mean(result.expected * target.count)))
        yield from _table(rows, wrap=False)
    if attacker.one_shot:
        yield f"  Each fires only once, and {attacker.owner.name} has {attacker.count}."


def _chance(chance: Fraction) -> str:
    return f"{chance} ({_percent(chance)})"


def _mean(attacks: Fraction | None) -> str:
    if attacks is None:
        return "never"
    return f"{attacks} on average" if attacks.denominator == 1 else f"{attacks} (about {rounded(attacks)}) on average"


def _table(rows: Sequence[Sequence[str]], *, wrap: bool = True) -> Lines:
    """Columns that would run off the screen go on in a table below, beside the first column again."""
    widths = [max(map(len, column)) + _GUTTER for column in zip(*rows, strict=True)]
    panels: list[list[int]] = [[0]]
    for index in range(1, len(widths)):
        if wrap and len(panels[-1]) > 1 and sum(widths[i] for i in (*panels[-1], index)) > _WIDTH + _GUTTER:
            panels.append([0])
        panels[-1].append(index)
    for panel in panels:
        if panel is not panels[0]:
            yield ""
        yield from ("  " + "".join(row[i].ljust(widths[i]) for i in panel).rstrip() for row in rows)
