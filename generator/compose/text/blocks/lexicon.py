"""A battle -> its lexicon: the booklet's names for all that a rulebook has only ids for, as JSON for `play/words/`."""

from collections.abc import Iterable

from generator.base.json_text import Json
from generator.compose.text.blocks.naming import team_name, zone_label
from generator.compose.text.blocks.records import lost_at_the_start, part_names
from generator.compose.text.blocks.roster import rules_of
from generator.compose.text.blocks.victory import victory_text
from generator.compose.text.prose import Prose
from generator.game.combat import results_in_order
from generator.game.mix import Batch
from generator.game.namesakes import told_apart
from generator.game.odds.attackers import plain_attacks
from generator.game.possibilities import applies_in
from generator.game.rulebook.victory import in_order
from generator.game.ruleset import has_squads
from generator.game.selectors import fighter
from generator.pack.model import Battle, Game, Record, Rule
from generator.pack.pack import Pack


def lexicon(pack: Pack, battle: Battle, units: Iterable[str], bag: Iterable[Batch] = ()) -> Json:
    """`units` are the ids of those in play. The counters in the `bag` give them their letters."""
    game, prose, board = pack.game, Prose(pack, []), pack.game.maps[battle.map]
    events, grades = (game.score.events, game.score.results) if game.score else ({}, {})
    results = results_in_order(game.combat) if game.combat and game.combat.has_own_results else {}
    named = {id_: _unit(game, battle, id_) for id_ in units}
    for batch in bag:
        if batch.component.id in named and batch.side in battle.forces:
            named[batch.component.id]["letters"][batch.side] = batch.letters
    return {
        "units": named,
        "teams": {side: team_name(game, battle, side) for side in battle.forces},
        "markers": {
            id_: {"name": marker.name, "text": prose.one_line(marker.text or ""), "has_worth": bool(marker.worth)}
            for id_, marker in game.markers.items()
        },
        "rules": {f"rules.{id_}": _rule(prose, rule) for id_, rule in game.rules.items()},
        "terms": {id_: term.term for id_, term in game.glossary.items()},
        "zones": {id_: zone_label(board, id_) for id_ in board.zones},
        "endings": endings(prose, battle),
        "deeds": {f"score.events.{id_}": prose.one_line(event.text) for id_, event in events.items()},
        "grades": {id_: f"{row.name}. {prose.one_line(row.text or '')}".strip() for id_, row in grades.items()},
        "results": {code: result.name for code, result in results.items()},
        "conditions": {id_: condition.name for id_, condition in game.conditions.items()},
        "cards": {one.card: prose.one_line(game.cards[one.card].title) for one in game.conditions.values() if one.card},
    }


def endings(prose: Prose, battle: Battle) -> dict[str, str]:
    """By the engine's word for each."""
    battle, named = in_order(battle), {"victory_points": "On points", "no victory": "Play ended with no victory met"}
    for index, victory in enumerate(battle.victory):
        words = prose.one_line(victory.text or "") or victory_text(prose.game, battle, victory)
        named[f"victory.{index}"] = victory.name or words.rstrip(".")
    for index, result in enumerate(battle.victory_points.results if battle.victory_points else ()):
        named[f"victory_points.results.{index}"] = f"{result.name}, on points"
    return named


def _unit(game: Game, battle: Battle, id_: str) -> Json:
    unit = fighter(game, id_)
    assert unit is not None
    name, parts, lost = told_apart(game, id_, unit.name if game.play else unit.short_name), {}, {}
    if isinstance(unit, Record):
        parts = part_names(unit)
        lost = {side: lost_at_the_start(unit, force) for side, force in battle.forces.items()}
    elif not game.play:
        parts = {gun.id.partition(".")[2]: gun.part for gun in plain_attacks(game, unit)}
    elif name.isdigit() and unit.kind in game.kinds:
        # A bare "3" would read as a count.
        name += f" ({game.kinds[unit.kind].name})"
    rules = [f"rules.{rule.id}" for rule in rules_of(game, unit) if applies_in(rule, battle)]
    return {"name": name, "has_squads": has_squads(unit), "parts": parts, "lost": lost, "rules": rules, "letters": {}}


def _rule(prose: Prose, rule: Rule) -> Json:
    faces = range(1, rule.die + 1)
    rows = {str(face): prose.one_line(row.text) for row in rule.roll for face in faces if row.die.covers(face)}
    # No record card prints a rule that is only in some battles, though it may change one that the card does.
    own = {"not_on_cards": prose.one_line(rule.brief or rule.text or "")} if rule.only_in else {}
    return {"name": rule.name, "rows": rows, "makes": rule.makes} | own
