"""A pack's spreadsheets -> CSV files of only what was read: no other sheet, column, row, comment or author."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from generator.pack.folder import readable
from generator.pack.layer import Layer
from generator.pack.model.game import SpreadsheetFiles
from generator.pack.nodes import Node
from generator.pack.spreadsheets.columns import ID
from generator.pack.spreadsheets.rows import LISTS

# Bare in a CSV file, 2.0 would be read as 2, and a spreadsheet program would run =A1.
_NEEDS_QUOTING = re.compile(r"[-+]?[0-9]+(\.00?|,[0-9]{1,2})|[=@].*|[-+].*[(|].*", re.DOTALL)


class Tables(NamedTuple):
    """`files` are by their paths in the pack, and `named` is the pack's `spreadsheets` key for them."""

    files: dict[str, bytes]
    named: dict[str, list[str]]


def tables_as_read(layer: Layer, cuts: Collection[tuple[str, ...]]) -> Tables:
    """`cuts` has the keys of the entries to leave out."""
    tables = Tables({}, {})
    for section in SpreadsheetFiles.model_fields:
        rows: dict[Path, list[dict[str, str]]] = {}
        for id_, entry in layer.tree.entries_of(section).items():
            if entry.place.source.sheet is not None and (section, id_) not in cuts:
                rows.setdefault(entry.place.source.path, []).append({ID: id_, **dict(_cells(entry, section))})
        for path, own in rows.items():
            stem = path.relative_to(layer.folder.root).with_suffix("").as_posix()
            name = _unused_name(readable(stem), section, tables)
            tables.files[name] = _as_csv(own)
            tables.named.setdefault(section, []).append(name)
    return tables


def _unused_name(stem: str, section: str, tables: Tables) -> str:
    while f"{stem}.csv".lower() in map(str.lower, tables.files):
        stem += f"-{section}"
    return f"{stem}.csv"


def _cells(entry: Node, section: str) -> Iterator[tuple[str, str]]:
    for key, node in entry.entries.items():
        is_a_text = section == "cards" and key == "blocks" and [list(b.entries) for b in node.items] == [["text"]]
        yield from _flattened("text", node.items[0].entries["text"]) if is_a_text else _flattened(key, node)


def _flattened(heading: str, node: Node) -> Iterator[tuple[str, str]]:
    """A dotted heading for each value under this one."""
    if node.value is None or isinstance(node.value, str):
        yield heading, "null" if node.value is None else node.value
    elif isinstance(node.value, dict):
        for key, child in node.value.items():
            yield from _flattened(f"{heading}.{key}", child)
    elif heading.rpartition(".")[2] in LISTS:
        yield heading, ", ".join(str(item.value) for item in node.value) or "[]"
    else:
        for number, item in enumerate(node.value, 1):
            yield from _flattened(f"{heading}.{number}", item)


def _as_csv(rows: list[dict[str, str]]) -> bytes:
    """With a byte order mark, by which Excel knows UTF-8."""
    writer = csv.DictWriter(text := io.StringIO(), list(dict.fromkeys(key for row in rows for key in row)))
    writer.writeheader()
    writer.writerows({heading: _as_text(cell) for heading, cell in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    return '="{}"'.format(cell.replace('"', '""')) if _NEEDS_QUOTING.fullmatch(cell) else cell
