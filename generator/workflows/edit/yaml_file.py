"""One YAML file, being changed in memory. It keeps its encoding and its line ends."""

import codecs
import json
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml.error import YAMLError

from generator.base.findings import BagkitError, Finding, PackError, Source, has_errors
from generator.pack.folder import CONTROL
from generator.pack.yaml_reader import YamlReader
from generator.workflows.edit import yaml_edits
from generator.workflows.edit.yaml_layout import Value
from generator.workflows.edit.yaml_spans import top_mapping

_BOM = "\ufeff"


class YamlFile:
    """`original` is None for a new file."""

    def __init__(self, name: str, original: bytes | None, opening: str = "") -> None:
        self.name, self.original = name, original
        self._encoding = _encoding(original or b"")
        text = opening if original is None else original.decode(self._encoding)
        self._bom = _BOM if text.startswith(_BOM) else ""
        # Mixed line ends are left as they are.
        self._line_end = "\r\n" if 0 < text.count("\r\n") == text.count("\n") else "\n"
        self._text = self._unchanged = text.removeprefix(_BOM).replace(self._line_end, "\n")

    @property
    def is_changed(self) -> bool:
        return self._text != self._unchanged

    @property
    def data(self) -> bytes:
        return (self._bom + self._text.replace("\n", self._line_end)).encode(self._encoding)

    def has(self, keys: Sequence[str]) -> bool:
        span = top_mapping(self._text)
        for key in keys:
            entry = span and span.entry(key)
            span = entry and entry.children[1]
        return span is not None

    def set(self, keys: Sequence[str], value: Value, *, is_set: bool = False, order: Sequence[str] = ()) -> None:
        self._change(keys, value, lambda: yaml_edits.with_value(self._text, keys, value, is_set=is_set, order=order))

    def remove(self, keys: Sequence[str]) -> None:
        self._change(keys, None, lambda: yaml_edits.without(self._text, keys))

    def _change(self, keys: Sequence[str], value: Value, edited: Callable[[], str]) -> None:
        """Proves that the file then says the new value and all else as before, which an anchor may prevent."""
        try:
            text = edited()
            before, after = self._said(self._text), self._said(text)
            _take(before, keys)
            is_sound = _in_any_order(_take(after, keys)) == _in_any_order(value) and before == after
        except (YAMLError, PackError, yaml_edits.NotAMapping):
            is_sound = False
        if not is_sound:
            what = f"'{'.'.join(keys)}' in {self.name}"
            raise BagkitError(f"{what} is written in a way that only a text editor can change, as with & or <<")
        self._text = text

    def _said(self, text: str) -> Any:
        findings: list[Finding] = []
        said = YamlReader(findings).read(Source(self.name, Path(), Path(self.name), text)).plain()
        if has_errors(findings):
            raise PackError(*findings)
        return said


def one_line(text: str) -> str:
    """Typed words, as the loader would read them back."""
    return " ".join(CONTROL.sub(" ", unicodedata.normalize("NFC", text)).split())


def _encoding(data: bytes) -> str:
    """One that reads a byte order mark as a character, so that it is written back as it was."""
    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-le" if data.startswith(codecs.BOM_LE) else "-be")
    return encoding


def _take(said: dict[str, Any], keys: Sequence[str]) -> Any:
    """Takes a value out, and any mapping that this leaves empty."""
    key = keys[0].lower()
    if not keys[1:]:
        return said.pop(key, None)
    value = _take(said[key], keys[1:]) if isinstance(said.get(key), dict) else None
    if not said.get(key):
        said.pop(key, None)
    return value


def _in_any_order(value: Any) -> Any:
    return sorted(map(json.dumps, value)) if isinstance(value, list) else value
