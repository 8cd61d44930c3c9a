"""Special rules, rulings and the glossary, as blocks."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from generator.base.phrases import natural
from generator.compose.text.prose import Prose, mark_of
from generator.compose.text.scope import Scope, anchor_of, choose
from generator.graphics.document import Block, Callout, Paragraph, Rich, Run, TextTable, rich, run, table
from generator.pack.model import Card, Rule, Ruling

Ordered = TypeVar("Ordered", Rule, Ruling, Card)
RULING_MARK = "Ruling"


def in_print_order(entries: Iterable[Ordered]) -> list[Ordered]:
    return sorted(entries, key=lambda entry: (entry.order, natural(entry.id)))


def led_by(lead: Run, blocks: list[Block], anchor: str | None = None) -> list[Block]:
    """The blocks, with `lead` run into their first paragraph."""
    if blocks and isinstance(first := blocks[0], Paragraph) and not first.bullet:
        return [replace(first, text=rich(lead, " ", first.text), anchor=anchor), *blocks[1:]]
    return [Paragraph((lead,), anchor=anchor, keep_with_next=True), *blocks]


def lead_in(name: str) -> Run:
    lead = run(name, "bold")
    return lead if name[-1] in ".!?:" else lead._replace(text=f"{name}.")


def rule_blocks(scope: Scope, rule: Rule) -> list[Block]:
    blocks = led_by(lead_in(rule.name), scope.prose.blocks(rule.text), scope.show(rule))
    if rule.roll:
        blocks.append(_roll_table(scope.prose, rule))
    return blocks + rulings_about(scope, anchor_of(rule))


def _roll_table(prose: Prose, rule: Rule, head: Rich = ()) -> TextTable:
    rows = [[run(row.die, "bold"), prose.inline(row.text)] for row in sorted(rule.roll, key=lambda r: r.die.low)]
    return table([f"d{rule.die}", head or "Result"], rows, "cl")


def rules(scope: Scope, *ids: str) -> list[Block]:
    """These rules in full; with no ids, those not yet printed that belong to no one scenario."""
    general = in_print_order(rule for rule in scope.game.rules.values() if not rule.only_in)
    chosen = choose(scope.game.rules, ids, "rule") or scope.not_yet_shown(general)
    return [block for rule in chosen for block in rule_blocks(scope, rule)]


def brief_blocks(prose: Prose, chosen: Iterable[Rule]) -> list[Block]:
    return [block for rule in chosen for block in led_by(lead_in(rule.name), prose.blocks(rule.brief or rule.text))]


def briefs(scope: Scope, *ids: str) -> list[Block]:
    """These rules in short; with no ids, all that have a `brief`."""
    every = in_print_order(rule for rule in scope.game.rules.values() if rule.brief)
    return brief_blocks(scope.prose, choose(scope.game.rules, ids, "rule") or every)


def rolls(scope: Scope, *ids: str) -> list[Block]:
    """The die tables of these rules, or of all."""
    chosen = choose(scope.game.rules, ids, "rule") or in_print_order(scope.game.rules.values())
    return [_roll_table(scope.prose, rule, rich(rule.name)) for rule in chosen if rule.roll]


def _ruling_blocks(scope: Scope, chosen: Iterable[Ruling]) -> list[Block]:
    mark = run(RULING_MARK, "label", "accent")
    marked = [block for r in chosen for block in led_by(mark, scope.prose.blocks(r.text), scope.show(r))]
    return [Callout(marked)] if marked else []


def rulings_about(scope: Scope, *subjects: str) -> list[Block]:
    spellings = {subject.replace("-", "_") for subject in subjects}
    about = (r for r in scope.game.rulings.values() if r.about and r.about.replace("-", "_") in spellings)
    return _ruling_blocks(scope, scope.not_yet_shown(in_print_order(about)))


def rulings(scope: Scope, *ids: str) -> list[Block]:
    """These rulings; with no ids, those not yet printed that are `about` nothing in particular."""
    general = in_print_order(ruling for ruling in scope.game.rulings.values() if ruling.about is None)
    return _ruling_blocks(scope, choose(scope.game.rulings, ids, "ruling") or scope.not_yet_shown(general))


def ruling_list(scope: Scope, *ids: str) -> list[Block]:
    """These rulings, or those not yet printed, in the order of their marks and each after its first mark's page."""
    every = scope.game.rulings
    by_mark = dict.fromkeys([*scope.prose.marked, *(ruling.id for ruling in in_print_order(every.values()))])
    blocks: list[Block] = []
    for ruling in choose(every, ids, "ruling") or scope.not_yet_shown(every[id_] for id_ in by_mark):
        reason = scope.prose.blocks(ruling.text)
        if ruling.name:
            reason = led_by(lead_in(ruling.name), reason)
        anchor = scope.show(ruling)
        for index, block in enumerate(reason):
            if not isinstance(block, Paragraph):
                blocks.append(block)
            elif index or block.bullet:
                blocks.append(replace(block, tight=True, depth=block.depth + 1))
            else:
                blocks.append(replace(block, tight=True, anchor=anchor, cites=mark_of(ruling.id)))
    return blocks


def glossary(scope: Scope) -> list[Block]:
    blocks: list[Block] = []
    for term in sorted(scope.game.glossary.values(), key=lambda term: term.term.lower()):
        blocks += led_by(lead_in(term.term), scope.prose.blocks(term.text), scope.show(term))
        blocks += rulings_about(scope, anchor_of(term))
    return blocks
