"""Changes to what a pack says -> changes to its own files. What it inherits is overruled there, as a house rule."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from generator.base.findings import BagkitError
from generator.pack.file_names import FOLDERS
from generator.pack.folder import YAML_SUFFIXES, Folder
from generator.pack.inherit import merge_layers, read_layers
from generator.pack.model import Map
from generator.pack.nodes import Node
from generator.press.output.disk import read_if_there
from generator.workflows.edit.history import FileChange
from generator.workflows.edit.yaml_file import YamlFile
from generator.workflows.edit.yaml_layout import Value
from generator.workflows.starter.schema import SCHEMA_FOLDER

Keys = tuple[str, ...]


class Draft:
    """Keys run from the top of the pack, as in ("maps", "ford", "hexes", "woods"). Nothing is written here."""

    def __init__(self, root: Path) -> None:
        self._root = root
        *self._parents, self._own = read_layers(root, [])
        self._files: dict[Path, YamlFile] = {}

    @cached_property
    def _merged(self) -> Node:
        return merge_layers([*self._parents, self._own], [])

    @cached_property
    def _inherited(self) -> Node | None:
        return merge_layers(self._parents, []) if self._parents else None

    def written(self, keys: Keys) -> Node | None:
        """As it was typed, here or in an ancestor, before any change in this draft."""
        return _said(self._merged, keys)

    def is_free(self, section: str, id_: str) -> bool:
        """No entry has this id: not even one that is removed, or whose file has an error."""
        return self._merged.at((section, id_)) is None and (section, id_) not in self._own.lost

    def set(self, keys: Keys, value: Value, *, is_set: bool = False) -> None:
        self._keep_removed(keys)
        file, in_file = self._home(keys)
        file.set(in_file, value, is_set=is_set, order=list(Map.model_fields) if keys[0] == "maps" else ())

    def set_items(self, keys: Keys, items: Sequence[Value]) -> None:
        """A list in any order. With no items, the key goes."""
        if items:
            self.set(keys, list(items), is_set=True)
        else:
            self.remove(keys)

    def remove(self, keys: Keys) -> None:
        if not self.written(keys):
            return
        if _said(self._inherited, keys):
            self.set(keys, None)
        else:
            file, in_file = self._home(keys)
            file.remove(in_file)

    @property
    def changes(self) -> list[FileChange]:
        return [FileChange(path, file.original, file.data) for path, file in self._files.items() if file.is_changed]

    def _keep_removed(self, keys: Keys) -> None:
        """A mapping in place of a `null` would bring back all that the null took out."""
        for depth in range(3, len(keys)):
            own, inherited = self._own.tree.at(keys[:depth]), _said(self._inherited, keys[:depth])
            if own and own.value is None and inherited:
                own_file, in_file = self._home(keys[:depth])
                for key in sorted(inherited.entries.keys() - {keys[depth]}):
                    if not own_file.has((*in_file, key)):
                        own_file.set((*in_file, key), None)

    def _home(self, keys: Keys) -> tuple[YamlFile, Keys]:
        """The pack's own file for this entry, and the keys within that."""
        section, id_ = keys[:2]
        own = self._own.tree.at((section, id_))
        if own and own.place.source.path.suffix.lower() not in YAML_SUFFIXES:
            raise BagkitError(f"'{id_}' is in {own.place.source.name}; change it there")
        if own:
            path = own.name_place.source.path
        elif section in FOLDERS:
            folder = Folder(self._root).by_name(self._root).get(section, self._root / section)
            path = folder / f"{id_}.yaml"
        elif others := self._own.tree.at((section,)):
            path = others.name_place.source.path
        else:
            path = next((file for file in self._own.files if file.stem.lower() == "rules"), self._own.files[0])
        if path not in self._files:
            name = path.relative_to(self._root).as_posix()
            self._files[path] = YamlFile(name, read_if_there(path), self._opening(section, id_))
        return self._files[path], keys if path.parent == self._root else keys[2:]

    def _opening(self, section: str, id_: str) -> str:
        """The comments that a new file starts with."""
        schema = f"{SCHEMA_FOLDER}/{section.removesuffix('s')}.json"
        lines = [f"# yaml-language-server: $schema=../{schema}\n"] if (self._root / schema).is_file() else []
        if _said(self._inherited, (section, id_)):
            lines.append("# A house rule: only what differs from the pack that this one extends.\n")
        return "".join(lines)


def _said(tree: Node | None, keys: Keys) -> Node | None:
    node = tree and tree.at(tuple(key.lower() for key in keys))
    return node if node and node.value is not None else None
