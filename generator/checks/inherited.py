"""Misfits: what a pack inherits, and has made impossible by its own changes.

A house rule need not know of any of it, so it is left out instead of being an error.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.base.findings import Finding, KeyPath, Located, Place
from generator.checks.context import Context
from generator.checks.names.ids import dead_path, unknown_names
from generator.checks.names.references import Vocabularies, Vocabulary, in_effects, in_ramming
from generator.checks.rules.effects import faults_in
from generator.checks.rules.examples import left_out
from generator.checks.rules.loops import check_rings
from generator.game.battle import boxes_by_part, listed_units
from generator.pack.fill import Filler
from generator.pack.load import without
from generator.pack.model import Rule, ScoreEvent, Trigger
from generator.pack.outgrown import not_played
from generator.pack.pack import Pack
from generator.pack.texts import all_wording


class Misfit(NamedTuple):
    """It has a `note` if a designer would miss it."""

    keys: KeyPath
    note: Finding | None = None


def misfits(pack: Pack) -> list[Misfit]:
    """Examples and effects are judged only once all others are gone."""
    if len(pack.files) == 1 or pack.is_lost("extends"):
        return []
    context = Context(pack)
    words = Vocabularies(context)
    dead = [*_dead_mentions(context, words), *_idle_rules(context, words), *_dead_variants(pack)]
    dead += _dead_map_blocks(pack)
    return [Misfit(keys) for keys in dead] or [*_dead_examples(pack), *_dead_effects(context, words)]


def without_misfits(pack: Pack, found: list[Misfit]) -> Pack:
    return without(pack, {misfit.keys for misfit in found}, [misfit.note for misfit in found if misfit.note])


def _is_inherited(pack: Pack, place: Place) -> bool:
    return place.source.root != pack.root


def _dead(context: Context, names: Iterable[Located], vocabulary: Vocabulary) -> list[KeyPath]:
    """The keys of the inherited names that stand for nothing now."""
    if context.has_lost(*vocabulary.sections):
        return []
    unknown = (name.place for name in names if name not in vocabulary.known)
    return [place.keys for place in unknown if _is_inherited(context.pack, place)]


def _dead_mentions(context: Context, words: Vocabularies) -> Iterator[KeyPath]:
    pack, game = context.pack, context.game
    for name, vocabulary in in_ramming(words, game):
        yield from _dead(context, [name], vocabulary)
    for ruling in game.rulings.values():
        if ruling.about and _is_inherited(pack, ruling.about.place) and any(dead_path(context, ruling.about)):
            yield ruling.id.place.keys
    for battle in game.battles:
        yield from _dead(context, (name for goal in battle.goals for name in goal.who), words.selector)
        for force in battle.forces.values():
            chooser = force.entry_chosen_by
            is_idle = chooser not in battle.forces or len(force.enters) < 2
            if chooser and is_idle and _is_inherited(pack, chooser.place):
                yield chooser.place.keys


def _idle_rules(context: Context, words: Vocabularies) -> Iterator[KeyPath]:
    """An optional rule stays for as long as it has a user, a target and a scenario left."""
    for rule in context.game.rules.values():
        if not rule.optional or context.pack.is_own(rule):
            continue
        lists = ((rule.who, words.selector), (rule.target_who, words.selector), (rule.only_in, words.battle))
        for names, vocabulary in lists:
            dead = _dead(context, names, vocabulary)
            yield from [rule.id.place.keys] if dead and len(dead) == len(names) else dead


def _dead_variants(pack: Pack) -> Iterator[KeyPath]:
    """An inherited variant goes when the boxes that it crosses off before play are no longer there."""
    records = pack.game.records
    for battle in (battle for battle in pack.game.battles if battle.variant_id and not pack.is_own(battle)):
        for force in battle.forces.values():
            fielded = records.keys() & set(listed_units(force))
            for path, number in force.lost.items():
                record, _, part = path.partition(".")
                if number > (boxes_by_part(records[record]).get(part, 0) if record in fielded else 0):
                    yield battle.keys


def _dead_map_blocks(pack: Pack) -> Iterator[KeyPath]:
    """A track beside an inherited map goes with the scenario or rule that it looks up."""
    for board in pack.game.maps.values():
        for index, block in enumerate(board.blocks):
            keys = ("maps", board.id, "blocks", index)
            if block.each is None and _is_inherited(pack, pack.where(*keys)) and _faults_in_text(pack, block):
                yield keys


def _dead_examples(pack: Pack) -> Iterator[Misfit]:
    for example in pack.game.examples.values():
        if not pack.is_own(example) and (faults := _faults_in_text(pack, example)):
            yield Misfit(("examples", example.id), left_out(example, faults[0].message))


def _dead_effects(context: Context, words: Vocabularies) -> Iterator[Misfit]:
    """The inherited effects that can no longer be run. The rule or score event itself stays."""
    pack = context.pack
    rings = {ring.place.keys[1]: ring for ring in check_rings(pack)}
    for trigger in context.triggers:
        played = list(_played_keys(trigger))
        if not played or not all(_is_inherited(pack, pack.where(*keys)) for keys in played):
            continue
        faults = [*unknown_names(context, in_effects(words, trigger)), *faults_in(context, trigger)]
        if isinstance(trigger, Rule) and trigger.id in rings:
            faults.append(rings[trigger.id])
        if faults:
            note = not_played(pack.where(*trigger.id.place.keys), trigger.id, faults[0].message)
            yield Misfit(played[0], note if faults[0].severity == "error" else None)
            yield from map(Misfit, played[1:])


def _played_keys(trigger: Trigger) -> Iterator[KeyPath]:
    keys = trigger.id.place.keys
    if isinstance(trigger, ScoreEvent):
        yield from ((*keys, key) for key, value in (("when", trigger.when), ("if", trigger.if_)) if value)
    if isinstance(trigger, Rule):
        if trigger.effects:
            yield (*keys, "effects")
        for index, row in enumerate(trigger.roll):
            yield from ((*keys, "roll", index, key) for key, value in (("do", row.do), ("if", row.if_)) if value)


def _faults_in_text(pack: Pack, value: object) -> list[Finding]:
    faults: list[Finding] = []
    filler = Filler(pack, faults, strict=True)
    for text in all_wording(value):
        filler.fill(text)
    return faults
