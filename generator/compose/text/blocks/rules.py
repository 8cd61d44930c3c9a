"""Special rules, rulings and the glossary, as blocks."""

from collections.abc import Iterable
from dataclasses import replace

from generator.compose.text.writer import Writer, anchor_of
from generator.graphics.document import Block, Callout, Paragraph, Rich, Run, Table, rich, run, table
from generator.pack.model import Rule, Ruling

RULING_MARK = "Ruling"


def in_order(entries: Iterable[Rule]) -> list[Rule]:
    return sorted(entries, key=lambda rule: (rule.order, rule.id))


def led_by(lead: Run, blocks: list[Block], anchor: str | None = None) -> list[Block]:
    """The blocks, with `lead` run into their first paragraph."""
    if blocks and isinstance(first := blocks[0], Paragraph) and not first.bullet:
        return [replace(first, text=rich(lead, " ", first.text), anchor=anchor), *blocks[1:]]
    return [Paragraph((lead,), anchor=anchor, keep_with_next=True), *blocks]


def lead_in(name: str) -> Run:
    lead = run(name, "bold")
    return lead if name[-1] in ".!?:" else lead._replace(text=f"{name}.")


def rule_blocks(writer: Writer, rule: Rule) -> list[Block]:
    blocks = led_by(lead_in(rule.name), writer.prose(rule.text), writer.show(rule))
    if rule.roll:
        blocks.append(_roll_table(writer, rule))
    return blocks + rulings_about(writer, anchor_of(rule))


def _roll_table(writer: Writer, rule: Rule, head: Rich = ()) -> Table:
    rows = [[run(row.die, "bold"), writer.inline(row.text)] for row in sorted(rule.roll, key=lambda r: r.die.low)]
    return table([f"d{rule.die}", head or "Result"], rows, "cl")


def rules(writer: Writer, *ids: str) -> list[Block]:
    """These rules in full; with no ids, those not yet printed that belong to no one scenario."""
    general = in_order(rule for rule in writer.game.rules.values() if not rule.only_in)
    chosen = writer.choose(writer.game.rules, ids, "rule") or writer.not_yet_shown(general)
    return [block for rule in chosen for block in rule_blocks(writer, rule)]


def brief_blocks(writer: Writer, chosen: Iterable[Rule]) -> list[Block]:
    return [block for rule in chosen for block in led_by(lead_in(rule.name), writer.prose(rule.brief or rule.text))]


def briefs(writer: Writer, *ids: str) -> list[Block]:
    """These rules in short; with no ids, all that have a `brief`."""
    every = in_order(rule for rule in writer.game.rules.values() if rule.brief)
    return brief_blocks(writer, writer.choose(writer.game.rules, ids, "rule") or every)


def rolls(writer: Writer, *ids: str) -> list[Block]:
    """The die tables of these rules, or of all."""
    chosen = writer.choose(writer.game.rules, ids, "rule") or in_order(writer.game.rules.values())
    return [_roll_table(writer, rule, rich(rule.name)) for rule in chosen if rule.roll]


def _ruling_blocks(writer: Writer, chosen: Iterable[Ruling]) -> list[Block]:
    mark = run(RULING_MARK, "label", "accent")
    marked = [block for r in chosen for block in led_by(mark, writer.prose(r.text), writer.show(r))]
    return [Callout(marked)] if marked else []


def _all_rulings(writer: Writer) -> list[Ruling]:
    return sorted(writer.game.rulings.values(), key=lambda ruling: (ruling.order, ruling.id))


def rulings_about(writer: Writer, *subjects: str) -> list[Block]:
    spellings = {subject.replace("-", "_") for subject in subjects}
    about = (r for r in _all_rulings(writer) if r.about and r.about.replace("-", "_") in spellings)
    return _ruling_blocks(writer, writer.not_yet_shown(about))


def rulings(writer: Writer, *ids: str) -> list[Block]:
    """These rulings; with no ids, those not yet printed that are `about` nothing in particular."""
    general = (ruling for ruling in _all_rulings(writer) if ruling.about is None)
    return _ruling_blocks(writer, writer.choose(writer.game.rulings, ids, "ruling") or writer.not_yet_shown(general))


def glossary(writer: Writer) -> list[Block]:
    blocks: list[Block] = []
    for term in sorted(writer.game.glossary.values(), key=lambda term: term.term.lower()):
        blocks += led_by(lead_in(term.term), writer.prose(term.text), writer.show(term))
        blocks += rulings_about(writer, anchor_of(term))
    return blocks
