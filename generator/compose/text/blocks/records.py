"""A record's systems, track and stores, as blocks for the booklet and for its card."""

from dataclasses import replace

from generator.compose.text.blocks.figures import figure
from generator.compose.text.blocks.naming import all_of, one_of
from generator.compose.text.blocks.rules import lead_in
from generator.game.battle import TRACK, starting_damage
from generator.game.ruleset import kind_names
from generator.game.selectors import component
from generator.graphics.document import Block, Boxes, Paragraph, rich, run, table
from generator.pack.model import Force, Game, Record, Track
from generator.pack.model.records import Store
from generator.pack.scalars import Span

_BANDS_IN_A_SENTENCE = 6


def record_blocks(game: Game, record: Record) -> list[Block]:
    """All that the booklet prints under its entry in the roster."""
    rows = []
    for system in record.systems_by_range:
        name = rich(system.name, f", {system.group}" if system.group else "", " (one shot)" if system.one_shot else "")
        rows.append([name, figure(system.attack), figure(system.range), figure(system.defense), f"×{system.count}"])
    systems = [table(["System", "Attack", "Range", "Defense", "Count"], rows, "lcccc")] if rows else []
    return [*systems, _bands(record.track), *restrictions(game, record), *_ammunition(record)]


def part_names(record: Record) -> dict[str, str]:
    names = {TRACK: record.track.name} | {key: system.label for key, system in record.systems.items()}
    return names | {key: store.name for key, store in record.stores.items()}


def lost_at_the_start(record: Record, force: Force) -> str:
    """As in "2 × Missile and 8 × AP", or nothing."""
    names, damage = part_names(record), sorted(starting_damage(record, force).items())
    # In a list, a comma before the group would read as the start of another item.
    names |= {key: f"{system.name} ({system.group})" for key, system in record.systems.items() if system.group}
    lost = [f"{boxes}\xa0×\xa0{names[part]}" for part, boxes in damage if boxes]
    return all_of(lost) if lost else ""


def restrictions(game: Game, record: Record) -> list[Block]:
    """A line for each system that may fire only at some targets."""

    def target(selector: str) -> str:
        is_kind = selector in kind_names(game) and selector != record.kind
        unit = None if is_kind else component(game, selector)
        return unit.name if unit else selector.replace("_", " ")

    blocks: list[Block] = []
    for system in record.systems_by_range:
        if targets := " or ".join(sorted(map(target, system.only_against))):
            blocks.append(Paragraph(rich(lead_in(system.name), " Only against ", targets, ".")))
    return blocks


def stores_of(record: Record) -> list[Store]:
    return sorted(record.stores.values(), key=lambda store: store.id)


def store_rule(record: Record, store: Store) -> Paragraph:
    """Which racks fire from a store, and what goes with them."""
    racks = [system.name for system in record.systems_by_range if system.fires_from == store.id]
    words = f" Starts with {store.count}."
    if racks:
        words += f" Each {one_of(dict.fromkeys(racks))} fires once a turn, and uses one."
    if racks and store.lost_with_rack:
        words += f" Each one destroyed takes {store.lost_with_rack} with it."
    return Paragraph(rich(lead_in(store.name), words))


def _ammunition(record: Record) -> list[Block]:
    blocks: list[Block] = []
    for system in record.systems_by_range:
        if system.one_shot and not system.targetable:
            words = rich(lead_in(system.name), " Cannot be hit. Cross off each as it fires.")
            blocks += [Paragraph(words, keep_with_next=True), Boxes(system.count)]
    for store in stores_of(record):
        blocks += [replace(store_rule(record, store), keep_with_next=True), Boxes(store.count)]
    return blocks


def _counting_down(span: Span) -> str:
    return f"{span.high}–{span.low}" if span.high and span.high != span.low else str(span)


def _bands(track: Track) -> Block:
    bands = sorted(track.bands, key=lambda band: -band.left.low)
    spans = [_counting_down(band.left) for band in bands]
    if len(bands) > _BANDS_IN_A_SENTENCE:
        rows = [[span, band.move] for span, band in zip(spans, bands, strict=True)]
        return table([rich(track.name, " left"), "Move"], rows, "cc")
    moves = " / ".join(str(band.move) for band in bands)
    text = rich(run(track.name, "bold"), run(" left: ", "bold"), " / ".join(spans), f" gives Move\xa0{moves}.")
    return Paragraph(text, tight=True)
