"""Follows `like`: an entry takes the figures of another, and lays its own over them."""

from generator.base import limits
from generator.base.findings import Finding, KeyPath, error, suggest
from generator.pack.nodes import Node
from generator.pack.outgrown import fitted

_SECTIONS = ("units", "records", "markers", "rules")
_NOT_COPIED = ("id", "name", "short", "text", "counters", "order", "base_game", "optional")


def copy_likes(tree: Node, findings: list[Finding], lost: set[KeyPath]) -> Node:
    """An entry that cannot have its model's figures is lost."""
    for section in _SECTIONS:
        if entries := tree.entries_of(section):
            tree = tree.with_value_at((section,), _copy_in(section, entries, findings, lost))
    return tree


def _copy_in(section: str, written: dict[str, Node], findings: list[Finding], lost: set[KeyPath]) -> dict[str, Node]:
    entries = {name: entry for name, entry in written.items() if entry.value is not None}
    done: dict[str, Node | None] = {}
    quota = limits.quota_of_values("each 'like' is copied")
    for name in entries:
        # The entries on the way to one that is finished, in order. A dict finds a circle quickly.
        chain: dict[str, Node] = {}
        while name not in done:
            like = entries[name].entries.get("like")
            if like is None or not isinstance(like.value, str):
                done[name] = entries[name]
                break
            chain[name] = like
            name = like.value.lower()
            if name in chain:
                message = f"'{name}' ends up being like itself"
                findings.append(error("like-loop", like.place, message, "give one of them its own figures"))
                break
            if name not in entries:
                if (section,) not in lost:
                    message = f"nothing in {section} is called '{name}'"
                    findings.append(error("unknown-id", like.place, message, suggest(name, entries)))
                break
        model = done.get(name)
        for name, like in reversed(chain.items()):
            if model is not None:
                figures = model.less(*_NOT_COPIED)
                quota.spend(figures.size(), like.place)
                figures = fitted(figures, entries[name], name, findings)
                model = entries[name].with_value(figures.merged_with(entries[name]).entries)
            done[name] = model
    lost.update((section, name) for name, entry in done.items() if entry is None)
    return {name: entry for name, entry in done.items() if entry is not None}
