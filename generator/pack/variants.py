"""Follows `variants`: each is laid over its scenario, and is then a whole battle."""

from pathlib import Path

from generator.base import limits
from generator.base.findings import PackError
from generator.pack.nodes import Node

NOT_COPIED = ("id", "name", "text", "notes", "variants")


def merge_variants(tree: Node, root: Path) -> Node:
    section = tree.entries.get("scenarios")
    if section is None or not section.entries:
        return tree
    scenarios, copied = dict(section.entries), 0
    for id_, scenario in section.entries.items():
        variants = scenario.entries.get("variants")
        if variants is None or not variants.entries:
            continue
        shared = scenario.with_value({key: node for key, node in scenario.entries.items() if key not in NOT_COPIED})
        copied += shared.size() * len(variants.entries)
        if copied > limits.VALUES:
            what = "the pack has too many values once each variant is merged"
            raise PackError(limits.over_limit(variants.name_place, what, f"{limits.VALUES:,} values"))
        merged = {
            name: _over(shared, variant)
            for name, variant in variants.entries.items()
            if variant.name_place.source.root == root or not _handicaps_absent_side(shared, variant)
        }
        scenarios[id_] = scenario.with_value_at(("variants",), merged)
    return tree.with_value_at(("scenarios",), scenarios)


def _handicaps_absent_side(scenario: Node, variant: Node) -> bool:
    """As an inherited variant does, once a house rule has taken that side out of the scenario."""
    for side, force in variant.entries_of("forces").items():
        original = scenario.at(("forces", side))
        if force.entries.keys() == {"lost"} and (original is None or original.value is None):
            return True
    return False


def _over(shared: Node, variant: Node) -> Node:
    """Anything but a mapping is left for the model to refuse or, if it is null, to drop."""
    return variant.with_value(shared.merged_with(variant).entries) if isinstance(variant.value, dict) else variant
