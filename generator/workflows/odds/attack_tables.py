"""Attackers and targets -> a table with a cell for each pair, and one for each track."""

from collections.abc import Sequence
from fractions import Fraction

from generator.base.phrases import listed, plural
from generator.game.odds.attackers import Attacker
from generator.game.odds.matchups import Aim, Either, Matchups, merged
from generator.game.odds.targets import Defender, slowdowns, track_outcome
from generator.game.terrain import shift_name
from generator.pack.model import Record
from generator.workflows.columns import Lines, aligned
from generator.workflows.odds.wording import die_note

_MOST_IN_A_LABEL = 2
_OGRE_KEY = (
    "Each cell: the column, the chance that one attack destroys, and (the attacks that it takes on average).",
    "2/1 is Attack/Range, D3 is Defense, and * fires only on some targets. Infantry is one squad, unless x2 or x3.",
    "The averages assume that a disabled unit does not recover.",
)


def key(matchups: Matchups) -> Lines:
    if matchups.combat.has_own_results:
        stats = f"{matchups.stat_name('attacker')} against {matchups.stat_name('target')}"
        yield f"Each cell: the column for one unit against one, by {stats}."
        yield "Repeat --attacker to add units up, and write UNIT.back for a reduced one."
    else:
        yield from _OGRE_KEY


def attack_tables(matchups: Matchups, attackers: Sequence[Attacker], targets: Sequence[Aim], title: str) -> Lines:
    guns = labeled(matchups, attackers)
    aims = labeled(matchups, [target for target in targets if isinstance(target, Defender)])
    if aims:
        rows = [["", *aims]]
        rows += [[name, *(_cell(matchups, gun, aim) for aim in aims.values())] for name, gun in guns.items()]
        # Where the labels tell attackers from targets, the longer list runs down the page.
        is_turned = len(guns) < len(aims) and not matchups.combat.has_own_results
        yield from ("", title, *aligned(list(zip(*rows, strict=True)) if is_turned else rows))
    for target in targets:
        if isinstance(target, Record):
            yield from _track(matchups, guns, target)


def labeled(matchups: Matchups, items: Sequence[Either]) -> dict[str, Either]:
    """Attackers or targets, by their headings in a table. Like ones share a heading."""
    if matchups.combat.has_own_results:
        groups = sorted(matchups.by_role(items), key=lambda group: _figure(group[0]))
        labels: dict[str, Either] = {}
        for group in groups:
            label = _group_label(group)
            labels[f"{label} [{group[0].id}]" if label in labels else label] = group[0]
        return labels
    return {_label(name, item): item for name, item in merged(items).items()}


def _figure(item: Attacker | Defender) -> int:
    return item.attack if isinstance(item, Attacker) else item.total_defense


def _group_label(group: Sequence[Attacker | Defender]) -> str:
    first, names = group[0], listed(dict.fromkeys(item.name for item in group), most=_MOST_IN_A_LABEL)
    notes = str(_figure(first))
    if isinstance(first, Defender):
        notes += f", {shift_name(first.shift)}" if first.shift else ""
        notes += die_note(first)
    return f"{names} ({notes})"


def _label(name: str, item: Attacker | Defender) -> str:
    if isinstance(item, Defender):
        return f"{name} D{item.total_defense}{die_note(item)}"
    label = f"{name} {item.fire}*" if item.only_against else f"{name} {item.fire}"
    if item.store:
        return f"{label}, {plural(item.store.count, 'shot')}"
    return f"{label}, once" if item.one_shot else label


def _cell(matchups: Matchups, attacker: Attacker, target: Defender) -> str:
    odds = matchups.odds(attacker, target)
    if odds.column == "none":
        return "-"
    if odds.column == "automatic" or matchups.combat.has_own_results:
        return odds.column
    return f"{odds.column}  {odds.destroyed!s:<3} ({_average(odds.expected)})"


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
