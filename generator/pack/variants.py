"""Follows `variants`: each is laid over its scenario, and is then a whole battle."""

from collections.abc import Callable
from pathlib import Path

from generator.base import limits
from generator.pack.nodes import Node

NOT_COPIED = ("id", "name", "text", "notes", "variants")


def with_battles(tree: Node, change: Callable[[Node], Node]) -> Node:
    """A copy with a change to each scenario and variant."""
    return tree.changed("scenarios.*", change).changed("scenarios.*.variants.*", change)


def merge_variants(tree: Node, root: Path) -> Node:
    quota = limits.quota_of_values("each variant is merged")

    def with_whole_variants(scenario: Node) -> Node:
        if not (variants := scenario.entries_of("variants")):
            return scenario
        shared = scenario.less(*NOT_COPIED)
        quota.spend(shared.size() * len(variants), scenario.entries["variants"].name_place)
        merged = {
            name: _over(shared, variant)
            for name, variant in variants.items()
            if variant.name_place.source.root == root or not _handicaps_absent_side(shared, variant)
        }
        return scenario.with_value_at(("variants",), merged)

    return tree.changed("scenarios.*", with_whole_variants)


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
