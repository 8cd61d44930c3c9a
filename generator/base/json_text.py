"""A large mapping -> JSON with one line for each entry of each section: easy to search, and quick to write."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

Json = dict[str, Any]


def json_text(sections: Mapping[str, object]) -> Iterator[str]:
    """The text, a little at a time. A section may be an iterator, and is then never held whole."""
    yield "{"
    for index, (name, section) in enumerate(sections.items()):
        yield f"{',' if index else ''}\n {json.dumps(name)}: "
        if isinstance(section, dict) and section:
            yield from _entries("{", (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in section.items()), "}")
        elif isinstance(section, list | Iterator) and section:
            yield from _entries("[", map(json.dumps, section), "]")
        else:
            yield json.dumps(section)
    yield "\n}\n"


def _entries(opening: str, entries: Iterator[str], closing: str) -> Iterator[str]:
    yield opening
    for index, entry in enumerate(entries):
        yield f"{',' if index else ''}\n  {entry}"
    yield f"\n {closing}"
