"""Misfits: what a pack inherits, and has made impossible by its own changes.

A house rule need not know of any of it, so it is left out instead of being an error.
"""

from collections.abc import Iterable, Iterator

from generator.base.findings import Finding, KeyPath, Located, Place
from generator.checks.context import Context
from generator.checks.effects import faults_in
from generator.checks.examples import left_out
from generator.checks.names import dead_path, unknown_names
from generator.checks.references import Vocabularies, Vocabulary, in_effects, in_ramming
from generator.checks.rings import check_rings
from generator.game.battle import boxes_by_part, listed_units
from generator.pack.fill import Filler
from generator.pack.model import Rule, ScoreEvent, Trigger
from generator.pack.outgrown import not_played
from generator.pack.pack import Pack
from generator.pack.texts import all_wording


def misfits(pack: Pack) -> tuple[set[KeyPath], list[Finding]]:
    """The keys to leave out, and a note for each rule or score event that is then not played."""
    if len(pack.files) == 1 or pack.is_lost("extends"):
        return set(), []
    finder = _Finder(Context(pack))
    keys = {*finder.dead_names(), *finder.dead_variants(), *finder.idle_optional_rules(), *finder.dead_map_blocks()}
    # Examples and effects are judged in a later round, once these are gone.
    if keys:
        return keys, []
    notes = []
    for example in pack.game.examples.values():
        if not pack.is_own(example) and (faults := _faults_in_text(pack, example)):
            keys.add(("examples", example.id))
            notes.append(left_out(example, faults[0].message))
    for trigger, fault in finder.faulty_triggers():
        keys.update(finder.played_keys(trigger))
        if fault.severity == "error":
            notes.append(not_played(pack.where(*trigger.id.place.keys), trigger.id, fault.message))
    return keys, notes


def _faults_in_text(pack: Pack, value: object) -> list[Finding]:
    faults: list[Finding] = []
    filler = Filler(pack, faults, strict=True)
    for text in all_wording(value):
        filler.fill(text)
    return faults


class _Finder:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._words = Vocabularies(context)

    def _is_inherited(self, place: Place) -> bool:
        return place.source.root != self._context.pack.root

    def _dead(self, names: Iterable[Located], vocabulary: Vocabulary) -> list[Located]:
        unknown = [name for name in names if name not in vocabulary.known and self._is_inherited(name.place)]
        return [] if self._context.has_lost(*vocabulary.sections) else unknown

    def dead_names(self) -> Iterator[KeyPath]:
        game = self._context.game
        for name, vocabulary in in_ramming(self._words, game):
            yield from (dead.place.keys for dead in self._dead([name], vocabulary))
        for ruling in game.rulings.values():
            if ruling.about and self._is_inherited(ruling.about.place) and any(dead_path(self._context, ruling.about)):
                yield ruling.id.place.keys
        for battle in game.battles:
            who = (name for goal in battle.goals for name in goal.who)
            yield from (dead.place.keys for dead in self._dead(who, self._words.selector))
            for force in battle.forces.values():
                chooser = force.entry_chosen_by
                is_idle = chooser not in battle.forces or len(force.enters) < 2
                if chooser and is_idle and self._is_inherited(chooser.place):
                    yield chooser.place.keys

    def dead_variants(self) -> Iterator[KeyPath]:
        """An inherited variant goes when the boxes that it crosses off before play are no longer there."""
        game = self._context.game
        for battle in game.battles:
            if not battle.variant_id or not self._is_inherited(battle.id.place):
                continue
            for force in battle.forces.values():
                fielded = game.records.keys() & set(listed_units(force))
                for path, number in force.lost.items():
                    record, _, part = path.partition(".")
                    boxes = boxes_by_part(game.records[record]).get(part, 0) if record in fielded else 0
                    if number > boxes:
                        yield battle.keys

    def idle_optional_rules(self) -> Iterator[KeyPath]:
        """One stays for as long as it has a user, a target and a scenario left."""
        words = self._words
        for rule in self._context.game.rules.values():
            if not rule.optional or self._context.pack.is_own(rule):
                continue
            lists = ((rule.who, words.selector), (rule.target_who, words.selector), (rule.only_in, words.battle))
            for names, vocabulary in lists:
                dead = self._dead(names, vocabulary)
                if dead and len(dead) == len(names):
                    yield rule.id.place.keys
                yield from (name.place.keys for name in dead)

    def dead_map_blocks(self) -> Iterator[KeyPath]:
        """A track beside an inherited map goes with the scenario or rule that it looks up."""
        pack = self._context.pack
        for board in pack.game.maps.values():
            for index, block in enumerate(board.blocks):
                keys = ("maps", board.id, "blocks", index)
                if block.each is None and self._is_inherited(pack.where(*keys)) and _faults_in_text(pack, block):
                    yield keys

    def faulty_triggers(self) -> Iterator[tuple[Trigger, Finding]]:
        context = self._context
        rings = {ring.place.keys[1]: ring for ring in check_rings(context.pack)}
        for trigger in context.triggers:
            places = [context.pack.where(*keys) for keys in self.played_keys(trigger)]
            if not places or not all(map(self._is_inherited, places)):
                continue
            faults = [*unknown_names(context, in_effects(self._words, trigger)), *faults_in(context, trigger)]
            if isinstance(trigger, Rule) and trigger.id in rings:
                faults.append(rings[trigger.id])
            if faults:
                yield trigger, faults[0]

    @staticmethod
    def played_keys(trigger: Trigger) -> Iterator[KeyPath]:
        keys = trigger.id.place.keys
        if isinstance(trigger, ScoreEvent):
            yield from ((*keys, key) for key, value in (("when", trigger.when), ("if", trigger.if_)) if value)
        if isinstance(trigger, Rule):
            if trigger.effects:
                yield (*keys, "effects")
            for index, row in enumerate(trigger.roll):
                yield from ((*keys, "roll", index, key) for key, value in (("do", row.do), ("if", row.if_)) if value)
