"""Rewrites the manual's tables of keys from the pack model, and its commands from the command line's own help.

A page asks for one with `<!-- keys: Unit -->` or `<!-- command: build -->`, and `<!-- end -->` after it.
A model that no page asks for is listed inside the table of its parent, under keys such as `track.name`.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, get_args, get_origin

import click
from pydantic.fields import FieldInfo

from generator.cli import bagkit
from generator.pack.model import Game
from generator.pack.model.base import Model
from generator.pack.parsed import Parsed
from generator.workflows.starter.meanings import meanings

DOCS = Path(__file__).parent.parent / "docs"
BLOCK = re.compile(r"(<!-- (keys|command): (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
# A higher bound only keeps out nonsense, and is not worth a reader's time.
LARGEST_BOUND_SHOWN = 12


class Section(NamedTuple):
    """Where a model's table stands."""

    page: Path
    anchor: str


def anchor_of(heading: str) -> str:
    """As GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def models(base: type[Model] = Model) -> dict[str, type[Model]]:
    found = {base.__name__: base}
    for model in base.__subclasses__():
        found |= models(model)
    return found


def sections_of(pages: dict[Path, str]) -> dict[type[Model], Section]:
    sections = {}
    for page, text in pages.items():
        anchor = ""
        for heading, name in re.findall(r"```(?s:.*?)```|^#+ (.*)|^<!-- keys: (\w+) -->", text, re.MULTILINE):
            if heading:
                anchor = anchor_of(heading)
            elif name:
                sections[models()[name]] = Section(page, anchor)
    return sections


def parts_of(annotation: Any, path: str = "") -> Iterator[tuple[Any, str]]:
    """Each type and annotation inside this one, and the way to it: `.ID` through a mapping, `[]` through a list."""
    yield annotation, path
    origin, arguments = get_origin(annotation), get_args(annotation)
    for argument in arguments[1:] if origin is dict else arguments:
        yield from parts_of(argument, path + {dict: ".ID", tuple: "[]"}.get(origin, ""))


def with_values(meaning: str, field: FieldInfo) -> str:
    """Adds the values that the field allows, where its meaning does not name them all."""
    for part in (*field.metadata, *(part for part, _ in parts_of(field.annotation))):
        schema = part.schema or {} if isinstance(part, Parsed) else {}
        words = {word.lower(): word for word in reversed(schema.get("enum", ())) if isinstance(word, str)}
        choices = list(reversed(words.values()))
        if not all(f"{word}`" in meaning for word in choices):
            return f"{meaning} Takes " + " or ".join(", ".join(f"`{word}`" for word in choices).rsplit(", ", 1)) + "."
        if 1 < schema.get("maximum", 0) <= LARGEST_BOUND_SHOWN:
            return f"{meaning} From {schema['minimum']} to {schema['maximum']}."
    return meaning


def default_of(field: FieldInfo) -> str:
    """Nothing for false, 0 or empty, which go without saying."""
    if field.default is True:
        return "`true`"
    return f"`{field.default}`" if field.default and isinstance(field.default, str | int) else ""


def key_rows(
    model: type[Model], here: Section, sections: dict[type[Model], Section], prefix: str = ""
) -> list[list[str]]:
    """Less the keys that the model inherits from one with a table of its own."""
    inherited = {name for base in model.__mro__[1:] if base in sections for name in base.model_fields}
    rows, meaning = [], meanings(model)
    for name, field in model.model_fields.items():
        key = field.alias or name
        if name in inherited or (name == "id" and field.exclude):
            continue
        label, inner_rows = f"`{prefix}{key}`", []
        for part, path in parts_of(field.annotation):
            if not (isinstance(part, type) and issubclass(part, Model)):
                continue
            if part not in sections:
                inner_rows = key_rows(part, here, sections, f"{prefix}{key}{path}.")
            elif (there := sections[part]) != here:
                file = "" if there.page == here.page else Path(os.path.relpath(there.page, here.page.parent)).as_posix()
                label = f"[{label}]({file}#{there.anchor})"
        rows.append(
            [f"**{label}**" if field.is_required() else label, with_values(meaning[key], field), default_of(field)]
        )
        rows += inner_rows
    return rows


def table(head: list[str], rows: list[list[str]]) -> str:
    """Less any column that is empty."""
    used = [index for index in range(len(head)) if any(row[index] for row in rows)]
    lines = ([row[index].replace("|", r"\|") for index in used] for row in (head, ["---"] * len(head), *rows))
    return "".join("| " + " | ".join(cells) + " |\n" for cells in lines)


def command_help(name: str) -> str:
    command = bagkit.get_command(click.Context(bagkit), name)
    assert command, f"no command is called {name}"
    context = click.Context(command)
    arguments = [piece for piece in command.collect_usage_pieces(context) if piece != "[OPTIONS]"]
    rows = []
    for option in (parameter for parameter in command.params if isinstance(parameter, click.Option)):
        usage = " ".join([*option.opts, "" if option.is_flag else option.make_metavar(context).strip("[]")]).strip()
        does, _, default = (option.help or "").removesuffix("]").partition("  [default: ")
        default = str(option.default) if option.show_default else default
        rows.append([f"**`{usage}`**" if option.required else f"`{usage}`", does, default.replace("<", r"\<")])
    usage = " ".join(["bagkit", name, *arguments])
    return f"`{usage}`: {' '.join((command.help or '').split())}\n\n" + table(["Option", "Does", "Default"], rows)


def fresh_pages() -> dict[Path, str]:
    """Every page of the manual, as it should be."""
    Game.model_rebuild()
    pages = {page: page.read_text(encoding="utf-8") for page in sorted(DOCS.rglob("*.md"))}
    sections = sections_of(pages)

    def filled(block: re.Match[str]) -> str:
        start, sort, name, end = block.groups()
        if sort == "command":
            return f"{start}{command_help(name)}\n{end}"
        model = models()[name]
        return f"{start}{table(['Key', 'Meaning', 'Default'], key_rows(model, sections[model], sections))}\n{end}"

    return {page: BLOCK.sub(filled, text) for page, text in pages.items()}


if __name__ == "__main__":
    for page, text in fresh_pages().items():
        if text != page.read_text(encoding="utf-8"):
            page.write_text(text, encoding="utf-8", newline="\n")
            print(f"Rewrote {page.relative_to(DOCS.parent)}")
