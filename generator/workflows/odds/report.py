"""A pack's odds -> tables for the terminal."""

import textwrap
from collections.abc import Iterator, Mapping
from fractions import Fraction

from generator.base.phrases import listed, plural, rounded
from generator.game.battle import most_fielded
from generator.game.odds.attackers import Attacker, plain_attacks
from generator.game.odds.firepower import Band, army
from generator.game.odds.matchups import Either, Matchups, merged
from generator.game.odds.targets import outcome, owner_of, slowdowns, track_outcome
from generator.game.readings import readings
from generator.game.ruleset import Target, kind_of
from generator.game.selectors import fielded, matches_any
from generator.game.terrain import is_closed
from generator.pack.model import Battle, Fighter, Game, Record
from generator.workflows.odds.columns import WIDTH, aligned
from generator.workflows.odds.pack_odds import PackOdds
from generator.workflows.odds.sentences import MOST_NAMED, battle_name, column_name, span_text

Lines = Iterator[str]
_KEY = (
    "Each cell: the column, the chance that one attack destroys, and (the attacks that it takes on average).",
    "2/1 is Attack/Range, D3 is Defense, and * fires only on some targets. Infantry is one squad, unless x2 or x3.",
    "The averages assume that a disabled unit does not recover.",
)
_NO_POOLING = "Attacks on a track cannot pool."
_ESTIMATE = (
    "Firepower adds up every gun that reaches; restricted guns fire only on some targets. Track damage is an "
    "estimate: every unit as it starts, in range and firing on the track, without one-shots or risky special rules. "
    "It leaves out movement, terrain and losses, so it does not say who wins."
)
_MOST_PAIRS = 10_000
_SAMPLED_ATTACKS, _SAMPLED_TARGETS = 8, 4
_THE_REST = (
    ("--attacker A", "one attacker against every target"),
    ("--target T", "every attacker against one target"),
    ("--scenario ID", "one battle's units and firepower"),
    ("--all", "every table, with the special rules' rolls and each scenario's firepower"),
    ("--format json", "every figure, as data"),
)


def is_large(matchups: Matchups) -> bool:
    """The overview has a cell for each pair, so it grows as the square of the roster."""
    return len(matchups.attackers) * len(matchups.aims) > _MOST_PAIRS


def summary(odds: PackOdds) -> Lines:
    matchups = odds.matchups
    attacks, aims = plural(len(matchups.attackers), "attack"), plural(len(matchups.aims), "target")
    yield f"{matchups.game.title}: odds, in summary"
    yield f"{plural(len(matchups.units), 'unit')}, with {attacks} and {aims}, are too many to list in pairs."
    yield from (*_KEY, *_setting(matchups))
    guns = _spread({gun.attack: gun for gun in matchups.attackers if not gun.rule}, _SAMPLED_ATTACKS)
    targets = _spread({aim.defense: aim for aim in matchups.targets if aim.squads == 1}, _SAMPLED_TARGETS)
    yield from _attack_tables(matchups, guns, [*targets], "From the weakest to the strongest, whatever their sides")
    if matchups.battle:
        yield from _battles(odds)
    elif scenarios := matchups.game.scenarios:
        yield from ("", f"Scenarios: {listed(scenarios, most=MOST_NAMED)}")
    yield from ("", "For the rest, add", *aligned(_THE_REST))


def _spread(by_strength: Mapping[int, Either], most: int) -> list[Either]:
    """The weakest, the strongest, and others at even steps between them."""
    ranked = [by_strength[strength] for strength in sorted(by_strength)]
    if len(ranked) <= most:
        return ranked
    return [ranked[step * (len(ranked) - 1) // (most - 1)] for step in range(most)]


def overview(odds: PackOdds) -> Lines:
    matchups = odds.matchups
    yield from (f"{matchups.game.title}: odds", *_KEY, *_setting(matchups))
    # Units that the same sides field face the same enemies, and so share a table.
    for sides in dict.fromkeys(matchups.sides_of(attacker.owner) for attacker in matchups.attackers):
        attackers = [attacker for attacker in matchups.attackers if matchups.sides_of(attacker.owner) == sides]
        enemies = [target for target in matchups.aims if matchups.are_enemies(attackers[0].owner, owner_of(target))]
        names = sorted(matchups.game.sides[side].name if side else "Any side" for side in sides)
        yield from _attack_tables(matchups, attackers, enemies, f"{' or '.join(names)} attacking")
    yield from _rolls(odds)
    yield from _battles(odds)


def selection(matchups: Matchups, attackers: list[Attacker], targets: list[Target | Record]) -> Lines:
    yield from (*_KEY, *_setting(matchups))
    yield from _attack_tables(matchups, attackers, targets, "Attacks")
    if (
        len(attackers) == 1
        and not attackers[0].is_one_counter
        and any(isinstance(target, Record) for target in targets)
    ):
        yield from ("", _NO_POOLING)


def _setting(matchups: Matchups) -> Lines:
    if matchups.battle:
        yield f"In {battle_name(matchups.game, matchups.battle)}, with each unit as it starts."
    if matchups.terrains:
        yield f"The target is in {listed(terrain.name for terrain in matchups.terrains)}. Cover does not help a track."


def _attack_tables(matchups: Matchups, attackers: list[Attacker], targets: list[Target | Record], title: str) -> Lines:
    guns = {_gun_label(name, attacker): attacker for name, attacker in merged(attackers).items()}
    shot_at = merged([target for target in targets if isinstance(target, Target)])
    aims = {f"{name} D{target.defense * target.squads}{_die(target.owner)}": target for name, target in shot_at.items()}
    rows = [["", *aims], *([name, *(_cell(matchups, gun, aim) for aim in aims.values())] for name, gun in guns.items())]
    if aims:
        # The longer list runs down the page.
        yield from ("", title, *aligned(rows if len(guns) >= len(aims) else list(zip(*rows, strict=True))))
    for record in (target for target in targets if isinstance(target, Record)):
        yield from _track(matchups, guns, record)


def _gun_label(name: str, attacker: Attacker) -> str:
    label = f"{name} {attacker.fire}*" if attacker.only_against else f"{name} {attacker.fire}"
    if attacker.store:
        return f"{label}, {plural(attacker.store.count, 'shot')}"
    return f"{label}, once" if attacker.one_shot else label


def _die(unit: Fighter) -> str:
    return f", die {unit.die_modifier:+}" if unit.die_modifier else ""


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
        yield from (
            "",
            f"{record.name}, {record.track.total} {record.track.name}{_die(record)}: attacks needed, on average",
        )
        yield from aligned([head, *rows.values()])


def _rolls(odds: PackOdds) -> Lines:
    for rule, rows in odds.rolls():
        users = [unit.short_name for unit in odds.matchups.units if matches_any(unit, rule.who)]
        cells, rolls = [], readings(odds.matchups.game)[rule.id].rolls
        for row in rows:
            again = f" (at least once in {rolls} rolls: {row.in_all_rolls})" if row.in_all_rolls else ""
            first, *rest = textwrap.wrap(row.what + again, WIDTH - 30) or [""]
            cells += [(row.die, str(row.chance), _percent(row.chance), first), *(("", "", "", line) for line in rest)]
        title = f"{rule.name} ({listed(users, most=MOST_NAMED)})" if users else rule.name
        yield from ("", title, *aligned(cells, wrap=False))


def _percent(chance: Fraction) -> str:
    return f"{rounded(chance * 100, 0)}%"


def _battles(odds: PackOdds) -> Lines:
    """A variant that changes no figure is only named."""
    game, battles = odds.matchups.game, odds.battles()
    shown: dict[str, list[str]] = {}
    for battle, sides in battles:
        rows = [["", "range", "Attack", "restricted", "one-shot", "track boxes a turn (estimate)"]]
        for side, bands in sides.items():
            rows += _band_rows(game.sides[side].name, bands)
        for side, arrival, bands in odds.arrivals(battle):
            rows += _band_rows(f"{game.sides[side].name}, more on turn {arrival.turn}", bands)
        lines = shown[battle.full_id] = list(aligned(rows))
        for note in _force_notes(game, battle):
            lines += textwrap.wrap(note, WIDTH, initial_indent="  ", subsequent_indent="    ")
        if battle.variant_id and lines == shown.get(battle.scenario_id):
            lines = ["  The same as in the scenario."]
        yield from ("", f"{battle_name(game, battle)}: firepower", *lines)
    if battles:
        yield ""
        yield from textwrap.wrap(_ESTIMATE, WIDTH)


def _band_rows(name: str, bands: list[Band]) -> list[list[str]]:
    rows = []
    for band in bands:
        figures = (str(figure or "-") for figure in (band.attack, band.restricted, band.one_shot))
        damage = rounded(band.track_damage) if band.track_damage else "-"
        rows.append([name if band is bands[0] else "", span_text(band.nearest, band.farthest), *figures, damage])
    return rows or [[name, "-", "-", "-", "-", "-"]]


def _force_notes(game: Game, battle: Battle) -> Lines:
    for side, force in battle.forces.items():
        name = game.sides[side].name
        for purchase in force.buy:
            bought = _units(game, purchase.suggested)
            counted = f"counted as the suggested {bought}" if bought else "not counted, since no force is suggested"
            yield f"{name}: its purchase of {plural(purchase.points, 'point')} is {counted}."
        for arrival in sorted(force.arrives, key=lambda arrival: arrival.turn):
            if units := _units(game, arrival.units):
                yield f"{name}: {units} may enter from turn {arrival.turn}."
        for unit, _ in army(game, battle, side, most_fielded(game, force)):
            yield from (f"{name}: {note}" for gun in plain_attacks(game, unit) for note in _ammunition(gun))


def _units(game: Game, numbers: Mapping[str, int]) -> str:
    return " + ".join(f"{number} {unit.name}" for unit, number in fielded(game, numbers))


def _ammunition(gun: Attacker) -> Lines:
    if store := gun.store:
        yield f"Each {gun.part} fires once a turn from {store.name}, of which {gun.owner.name} has {store.count}."


def why_not(attacker: Attacker, target: Target | Record) -> str | None:
    """The rule that forbids an attack, if one does."""
    if unable := [part.name for part in attacker.parts if not part.can_fire_on(owner_of(target))]:
        refusal = f"{listed(unable)} cannot fire on {owner_of(target).name}"
        return f"{refusal}, and so cannot join this attack." if len(attacker.parts) > 1 else f"{refusal}."
    return _NO_POOLING if isinstance(target, Record) and not attacker.is_one_counter else None


def one_attack(matchups: Matchups, attacker: Attacker, target: Target | Record) -> Lines:
    lead, unit = f"{attacker.name} (Attack {attacker.attack}) against", owner_of(target)
    yield from _setting(matchups)
    for terrain in matchups.terrains:
        if is_closed(terrain, unit):
            yield f"{terrain.name} is closed to {unit.name}, except along a route."
    if not attacker.can_fire_on(unit):
        yield str(why_not(attacker, target))
    elif isinstance(target, Record):
        on_track = track_outcome(matchups.combat, attacker, target)
        track = f"{target.track.total} {target.track.name}{_die(unit)}"
        yield f"{lead} {target.name}, {track}: {column_name(on_track.column)}"
        if not attacker.is_one_counter:
            yield f"  {_NO_POOLING}"
            return
        rows = [(f"takes off {on_track.boxes}", _chance(on_track.hit))]
        rows += [(f"attacks to Move {move}", _mean(attacks)) for move, attacks in on_track.slowing.items()]
        yield from aligned([*rows, ("attacks to strip it", _mean(on_track.expected))], wrap=False)
    else:
        result = outcome(matchups.combat, attacker, target)
        defense = f"Defense {target.defense * target.squads}{_die(unit)}"
        yield f"{lead} {target.name} ({defense}): {column_name(result.column)}"
        rows = [("destroyed", _chance(result.destroyed))]
        if result.disabled:
            rows.append((kind_of(target.owner).on_d, _chance(result.disabled)))
        rows.append(("attacks to destroy it", _mean(result.expected)))
        if target.count > 1 and result.expected:
            rows.append((f"attacks for all {target.count}", _mean(result.expected * target.count)))
        yield from aligned(rows, wrap=False)
    for part in attacker.parts:
        yield from (f"  {note}" for note in _ammunition(part))
        if part.one_shot and not part.store:
            each = "Each" if part is attacker else f"Each {part.part}"
            yield f"  {each} fires only once, and {part.owner.name} has {part.count}."


def _chance(chance: Fraction) -> str:
    return f"{chance} ({_percent(chance)})"


def _mean(attacks: Fraction | None) -> str:
    if attacks is None:
        return "never"
    return f"{attacks} on average" if attacks.denominator == 1 else f"{attacks} (about {rounded(attacks)}) on average"
