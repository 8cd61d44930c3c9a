"""A folder's name, and perhaps a parent pack -> the files of a new pack."""

import json
import os
import re
import textwrap
import unicodedata
from pathlib import Path

import jinja2

from generator.base.bundled import TEMPLATES, bundled_packs
from generator.base.findings import BagkitError
from generator.graphics.fonts import stock_font
from generator.kit import load
from generator.pack.folder import readable
from generator.pack.model import Unit
from generator.pack.pack import Pack
from generator.press.output.disk import replace_files
from generator.workflows.starter.schema import SCHEMA_FOLDER, schema_files

# What fits the cover and the bag label, even in the widest letters.
_TITLE_LENGTH = 36
_WORD_LENGTH = 14


def start_pack(folder: Path, extends: str | None = None, template: str = "game") -> list[str]:
    """Writes the pack, and returns the names of the files that its author will edit."""
    _require_empty(folder)
    folder = folder.resolve()
    title = _title(readable(folder.name))
    values: dict[str, object] = {"title": title, "id": _id(title)}
    if extends is not None:
        parent = load(extends)
        values |= {"parent": parent, "extends": _address(parent, folder), "unit": _example_unit(parent)}
        if values["id"] == parent.id:
            values["id"] = f"{parent.id}-variant"
    files = _filled_in(TEMPLATES / "new" / (template if extends is None else "variant"), values)
    replace_files(folder, files | {f"{SCHEMA_FOLDER}/{name}": data for name, data in schema_files().items()})
    return sorted(files, key=lambda name: (name.count("/"), name))


def _filled_in(template: Path, values: dict[str, object]) -> dict[str, bytes]:
    """Spreadsheets and art are copied as they are."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(template),
        # A pack's own look-ups use the braces.
        variable_start_string="<<",
        variable_end_string=">>",
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters["quoted"] = lambda text: json.dumps(text, ensure_ascii=False)
    files = {
        name.removesuffix(".j2"): templates.get_template(name).render(values).encode(errors="surrogateescape")
        for name in templates.list_templates(["j2"])
    }
    return files | {name: (template / name).read_bytes() for name in templates.list_templates(["csv", "svg"])}


def _require_empty(folder: Path) -> None:
    """Hidden things such as .git may be there already."""
    try:
        if folder.is_dir():
            taken = any(path.name[0] != "." or path.name == SCHEMA_FOLDER for path in folder.iterdir())
        else:
            taken = folder.exists() or folder.is_symlink()
    except OSError as problem:
        raise BagkitError(f"cannot use {folder}: {problem.strerror}") from None
    if taken:
        raise BagkitError(f"{folder} already exists and is not an empty folder; choose another name")


def _title(name: str) -> str:
    """The name as words, less whatever could not be printed."""
    font = stock_font("bold")
    printable = "".join(c if font.has(c) and c.isprintable() and c not in "-_" else " " for c in name)
    words = [word[0].upper()[0] + word[1:_WORD_LENGTH] for word in printable.split()]
    if not any(map(str.isalnum, printable)):
        return "My Game"
    return textwrap.wrap(" ".join(words), _TITLE_LENGTH)[0]


def _id(title: str) -> str:
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", title.lower()) if not unicodedata.combining(c))
    return "-".join(re.findall(r"\w+", unaccented))[:50] or "my-game"


def _address(parent: Pack, folder: Path) -> str:
    """What `extends` says: a bundled id, or a path that survives moving both packs together."""
    for id_, root in bundled_packs().items():
        if root == parent.root:
            return id_
    if parent.root.drive != folder.drive:
        return parent.root.as_posix()
    path = Path(os.path.relpath(parent.root, folder)).as_posix()
    return path if path.startswith(".") else f"./{path}"


def _example_unit(parent: Pack) -> Unit | None:
    armed = [unit for unit in parent.game.units.values() if unit.attack]
    return min(armed, key=lambda unit: (not parent.is_own(unit), unit.id), default=None)
