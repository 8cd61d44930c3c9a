"""Attackers and targets -> a table with a cell for each pair, and one for each track."""

from fractions import Fraction

from generator.base.phrases import plural
from generator.game.odds.attackers import Attacker
from generator.game.odds.matchups import Matchups, merged
from generator.game.odds.targets import outcome, slowdowns, track_outcome
from generator.game.ruleset import Target
from generator.pack.model import Record
from generator.workflows.odds.columns import Lines, aligned
from generator.workflows.odds.wording import die_note

KEY = (
    "Each cell: the column, the chance that one attack destroys, and (the attacks that it takes on average).",
    "2/1 is Attack/Range, D3 is Defense, and * fires only on some targets. Infantry is one squad, unless x2 or x3.",
    "The averages assume that a disabled unit does not recover.",
)


def attack_tables(matchups: Matchups, attackers: list[Attacker], targets: list[Target | Record], title: str) -> Lines:
    guns = {_gun_label(name, attacker): attacker for name, attacker in merged(attackers).items()}
    shot_at = merged([target for target in targets if isinstance(target, Target)])
    aims = {_target_label(name, target): target for name, target in shot_at.items()}
    if aims:
        rows = [["", *aims]]
        rows += [[name, *(_cell(matchups, gun, aim) for aim in aims.values())] for name, gun in guns.items()]
        # The longer list runs down the page.
        yield from ("", title, *aligned(rows if len(guns) >= len(aims) else list(zip(*rows, strict=True))))
    for target in targets:
        if isinstance(target, Record):
            yield from _track(matchups, guns, target)


def _gun_label(name: str, attacker: Attacker) -> str:
    label = f"{name} {attacker.fire}*" if attacker.only_against else f"{name} {attacker.fire}"
    if attacker.store:
        return f"{label}, {plural(attacker.store.count, 'shot')}"
    return f"{label}, once" if attacker.one_shot else label


def _target_label(name: str, target: Target) -> str:
    return f"{name} D{target.defense * target.squads}{die_note(target.owner)}"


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
        title = f"{record.name}, {record.track.total} {record.track.name}{die_note(record)}: attacks needed, on average"
        yield from ("", title, *aligned([head, *rows.values()]))
