"""Names: nothing that the pack defines goes unused. What it inherits is its ancestors' business."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from generator.base.findings import Finding, Located, Place, warning
from generator.checks.context import Context
from generator.checks.names.in_text import TextReport
from generator.checks.names.references import Reference, zones_of
from generator.game.effects import all_steps
from generator.game.selectors import fighters
from generator.pack.migrations.rules import COUNTED_FIGURES
from generator.pack.model.game import ADD_ON_SECTIONS
from generator.pack.texts import texts_in


def check_unused(context: Context, references: Iterable[Reference], report: TextReport) -> Iterator[Finding]:
    if context.game.library or context.has_lost(*ADD_ON_SECTIONS) or any(map(context.is_doubted, ADD_ON_SECTIONS)):
        return
    uses = _Uses(context, references)
    yield from _pieces(context, uses)
    yield from _places(context, uses, report)
    yield from _tags_and_facts(context, uses, report)
    # Any entry that was left out, and any look-up that failed, may have been the one use.
    if report.is_whole:
        yield from _quotable(context, report)


class _Uses:
    """The names that references use. A misspelled one uses the nearest name; a wild one might mean any."""

    def __init__(self, context: Context, references: Iterable[Reference]) -> None:
        self._context = context
        self._unsure: set[str] = set()
        self.by_section: dict[str, set[str]] = defaultdict(set)
        self.in_play = set(context.pack.extra_uses)
        self.in_add_ons = set(texts_in([getattr(context.game, section) for section in ADD_ON_SECTIONS]))
        for name, vocabulary in references:
            meant: str | None = name
            if name not in vocabulary.known:
                meant = context.meant(vocabulary.what, name, vocabulary.known)
            if not meant:
                self._unsure.update(vocabulary.sections)
                continue
            for section in vocabulary.sections:
                self.by_section[section].add(meant)
            if vocabulary.puts_in_play or meant != name:
                self.in_play.add(meant.partition(".")[0])
            # Two maps may each have a zone of one name.
            if vocabulary.sections == ("zones",):
                self.by_section[vocabulary.what].add(meant)

    def are_known(self, section: str, *users: str) -> bool:
        """Whether every use of this section's entries, by those of `users`, has been seen."""
        return section not in self._unsure and not self._context.has_lost(*users)


def _unused(place: Place, message: str, remedy: str) -> Finding:
    return warning("unused", place, message, f"{remedy}, or take it out")


def _pieces(context: Context, uses: _Uses) -> Iterator[Finding]:
    """`counters` asks for a piece outright. So does a pack with no scenarios, which is a set of counters."""
    game, is_own = context.game, context.pack.is_own
    if not game.scenarios or not uses.are_known("units", "scenarios", "rules"):
        return
    for unit in fighters(game):
        if is_own(unit) and unit.id not in uses.in_play and unit.counters is None:
            yield _unused(unit.id.place, f"'{unit.id}' is in no scenario", "field it, give it 'counters'")
    if not uses.are_known("markers"):
        return
    for marker in game.markers.values():
        is_used = marker.id in uses.by_section["markers"] or marker.id in uses.in_play
        if is_own(marker) and not is_used and marker.counters is None and not marker.text:
            message = f"no rule uses marker '{marker.id}', and no text explains it"
            yield _unused(marker.id.place, message, "give it a rule, a 'text' or 'counters'")


def _places(context: Context, uses: _Uses, report: TextReport) -> Iterator[Finding]:
    game, is_own = context.game, context.pack.is_own
    if uses.are_known("sides", "units", "records", "markers", "scenarios", "score", "cards"):
        for side in game.sides.values():
            if is_own(side) and side.id not in uses.by_section["sides"] and side.id not in uses.in_add_ons:
                yield _unused(side.id.place, f"side '{side.id}' has no units", "give it some")
    if game.maps and uses.are_known("terrain", "maps"):
        for terrain in game.terrain.values():
            if is_own(terrain) and terrain.id not in uses.by_section["terrain"] and terrain.id not in uses.in_add_ons:
                yield _unused(terrain.id.place, f"terrain '{terrain.id}' is on no map", "put it on one")
    if not game.scenarios or not uses.are_known("maps", "scenarios"):
        return
    sure_of_zones = uses.are_known("zones") and all(battle.map in game.maps for battle in game.battles)
    quoted = {keys[:4] for keys in report.quoted}
    for board in (board for board in game.maps.values() if board.id not in uses.in_play):
        if board.id not in uses.by_section["maps"]:
            if is_own(board):
                yield _unused(board.id.place, f"map '{board.id}' is in no scenario", "write one for it")
        elif sure_of_zones:
            used = uses.by_section[zones_of(board).what]
            for zone in board.zones.values():
                if is_own(zone) and zone.id not in used and zone.id.place.keys not in quoted:
                    yield _unused(zone.id.place, f"no scenario uses zone '{zone.id}'", "name it in one")


def _tags_and_facts(context: Context, uses: _Uses, report: TextReport) -> Iterator[Finding]:
    def unheard(words: Iterable[Located], section: str, message: str) -> Iterator[Finding]:
        heard = uses.by_section[section]
        for word in {w: w for w in words if w.place.source.root == context.pack.root}.values():
            if word not in heard and word not in uses.in_add_ons:
                meant = context.meant(message, word, heard)
                hint = f"did you mean '{meant}'?" if meant else "use it, or take it out"
                yield warning("unused", word.place, message.format(word), hint)

    if not report.is_whole:
        return
    if uses.are_known("units"):
        tags = (tag for unit in fighters(context.game) for tag in unit.tags if isinstance(tag, Located))
        yield from unheard(tags, "units", "nothing asks for the tag '{}'")
    if uses.are_known("rules"):
        rules = context.game.rules.values()
        lists = [*(rule.gives for rule in rules), *(row.gives for rule in rules for row in rule.roll)]
        lists += [step.give for rule in rules for step in all_steps(rule)]
        yield from unheard((fact for facts in lists for fact in facts), "rules", "nothing needs the fact '{}'")


def _quotable(context: Context, report: TextReport) -> Iterator[Finding]:
    pack, game = context.pack, context.game
    for term in game.glossary.values():
        if pack.is_own(term) and term.id not in report.terms:
            message = f"no text marks the term '{term.term}'"
            yield _unused(term.id.place, message, f"write [[{term.term}]] where it is used")
    figures: list[tuple[str, ...]] = [("figures", name) for name in game.figures]
    for rule in filter(pack.is_own, game.rules.values()):
        model = game.rules.get(rule.like or "")
        names = rule.figures.keys() - COUNTED_FIGURES - (model.figures.keys() if model else set())
        figures += [("rules", rule.id, "figures", name) for name in names]
    for keys in figures:
        if not any(keys[:length] in report.quoted for length in (len(keys), len(keys) - 1)):
            place, path = pack.where(*keys, key=True), ".".join(keys).replace(".figures.", ".")
            if place.source.root == pack.root:
                yield _unused(place, f"no text quotes {path}, so no page shows it", f"write {{{{ {path} }}}}")
