"""A merged tree -> the typed Game, with pydantic's errors reworded and placed."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from generator.base.findings import Finding, KeyPath, PackError, error, nearest, suggest
from generator.pack.file_names import TOP_FILES
from generator.pack.model import Game
from generator.pack.model.stats import Declared
from generator.pack.nodes import Node
from generator.pack.own_keys import declared, take_out_undeclared, takes_stats
from generator.pack.shadowed import with_shadowed_sides
from generator.pack.variants import NOT_COPIED

_MOST_SIBLINGS = 500
_KEYED_SECTIONS = {name for name, field in Game.model_fields.items() if field.default == {}}
_MAPPING = "'key: value' lines"
_SHAPES = {"dict_type": _MAPPING, "model_type": _MAPPING, "tuple_type": "a list, such as [a, b]"}


def validate(tree: Node, findings: list[Finding], lost: set[KeyPath]) -> Game:
    """An entry with an error is reported and left out, so that the rest can still be checked."""
    data = tree.plain()
    own = Declared(declared(data, "kinds"), declared(data, "stats"))
    details = [
        ErrorDetails(type="extra_forbidden", loc=keys, msg="", input=None)
        for keys in take_out_undeclared(data, own.stats)
    ]
    try:
        game = Game.model_validate(data, context=own)
    except ValidationError as problem:
        details += problem.errors(include_url=False, include_input=False)
    if not details:
        return with_shadowed_sides(game)
    findings.extend(_findings(tree, details, lost))
    for detail in details:
        lost.update(_drop(data, detail))
    try:
        return with_shadowed_sides(Game.model_validate(data, context=own))
    except ValidationError:
        raise PackError() from None


def _drop(data: dict[Any, Any], detail: ErrorDetails) -> list[KeyPath]:
    """Takes out the entry or section that has this fault, and says what is then lost."""
    section, *rest = detail["loc"]
    if not (rest and isinstance(data.get(section), dict) and section in _KEYED_SECTIONS):
        data.pop(section, None)
        return [(nearest(str(section), Game.model_fields) or section,)]
    data[section].pop(rest[0], None)
    if rest[1:] == ["[key]"]:
        # References to an entry with a malformed id may be spelled either way.
        return [(section, rest[0]), (section,)]
    return [(section, rest[0])]


def _findings(tree: Node, details: list[ErrorDetails], lost: set[KeyPath]) -> Iterator[Finding]:
    unknown = [detail["loc"] for detail in details if detail["type"] == "extra_forbidden"]
    misspelled = {(*keys[:-1], nearest(str(keys[-1]), _keys_at(keys[:-1]))) for keys in unknown}
    faults = {(detail["loc"], detail["type"]) for detail in details}
    for detail in details:
        if _is_inherited(tree, detail, faults):
            continue
        keys = tuple(step for step in detail["loc"] if step != "[key]")
        name = next((step for step in reversed(keys) if isinstance(step, str)), "")
        if detail["type"] == "pack":
            context = detail.get("ctx", {})
            place = tree.where(keys, key=keys != detail["loc"])
            yield error(context["code"], place, context["message"], context["hint"])
        elif detail["type"] == "extra_forbidden":
            hint = _unknown_key_hint(tree, keys)
            yield error("unknown-key", tree.where(keys, key=True), f"'{name}' is not a key here", hint)
        elif detail["type"] == "missing":
            # What is missing may well be in the file that could not be read.
            if keys not in misspelled and keys[:1] not in lost and keys[:2] not in lost:
                yield _missing_key(tree, keys)
        else:
            shape = _SHAPES.get(detail["type"], detail["msg"])
            yield error("bad-value", tree.where(keys), f"'{name}' must hold {shape}", _shape_hint(tree, detail))


def _is_in_variant(keys: KeyPath) -> bool:
    return keys[0] == "scenarios" and keys[2:3] == ("variants",) and len(keys) > 4


def _is_inherited(tree: Node, detail: ErrorDetails, faults: set[tuple[KeyPath, str]]) -> bool:
    """Whether a variant has this fault only because its scenario does."""
    keys = detail["loc"]
    source = keys[:2] + keys[4:]
    if not _is_in_variant(keys) or keys[4] in NOT_COPIED or (source, detail["type"]) not in faults:
        return False
    return detail["type"] == "missing" or tree.where(keys)[:3] == tree.where(source)[:3]


def _unknown_key_hint(tree: Node, keys: KeyPath) -> str:
    name, known, node = str(keys[-1]), _keys_at(keys[:-1]), tree.at(keys)
    if takes_stats(keys[:-1]) and (stats := tree.at(("stats",))):
        known += stats.entries
        if not nearest(name, known):
            return "if it is a stat of your own, add it under 'stats'"
    if node and _has_no_colon(node):
        return "in { }, text with a comma needs quotes, and a colon needs a space after it"
    if _is_in_variant(keys) and keys[4:] == ("variants",):
        return "a variant has no variants of its own; list this one under the scenario's 'variants'"
    if len(keys) == 1 and node and node.entries and not nearest(name, known):
        usual = TOP_FILES.get(node.place.source.path.stem.lower()) or ("units",)
        return f"if it is an entry, indent it under its section, such as '{usual[0]}:'"
    if name[:1].isdigit() and len(keys) > 1 and isinstance(keys[-2], int):
        return f"this is a list, and each item starts with '-' and has keys: {', '.join(known)}"
    return suggest(name, known)


def _shape_hint(tree: Node, detail: ErrorDetails) -> str:
    node = tree.at(detail["loc"])
    if node and node.value is None:
        return "this item is null; fill it in, or take it out of the list"
    is_a_slip = not node or (isinstance(node.value, str) and (not node.value or ":" in node.value))
    if is_a_slip or detail["type"] == "tuple_type":
        return "check its indent, and that each colon has a space after it"
    if detail["type"] == "model_type":
        return "write it as {key: value}, with keys from: " + ", ".join(_keys_at(detail["loc"]))
    return "give each name a value, as in {name: ..., other: ...}"


def _has_no_colon(node: Node) -> bool:
    return node.value == "" and not node.place.source.text.startswith(":", node.place.offset - 1)


def _missing_key(tree: Node, keys: KeyPath) -> Finding:
    owner = next((f"'{step}'" for step in keys[-2::-1] if isinstance(step, str)), "the pack")
    place, hint = tree.where(keys), f"add '{keys[-1]}:'"
    if _is_in_variant(keys) and keys[4:] == ("name",):
        hint += "; a variant does not take its scenario's name"
    if len(keys) > 2 and (section := tree.at(keys[:-2])):
        # A misspelled change to an inherited entry makes a new entry, with most of its keys missing.
        siblings = islice(section.entries.items(), _MOST_SIBLINGS)
        inherited = (id_ for id_, node in siblings if node.name_place.source.root != place.source.root)
        if meant := nearest(str(keys[-2]), inherited):
            hint = f"did you mean '{meant}'? If this is new, {hint}"
    return error("missing-key", place, f"{owner} has no '{keys[-1]}'", hint)


def _keys_at(keys: KeyPath) -> list[str]:
    """The keys that the model allows in the mapping at `keys`."""
    model: type[BaseModel] = Game
    containers = 0
    for key in keys:
        if containers:
            containers -= 1
        elif field := _written_fields(model).get(str(key)):
            model, containers = _model_in(field.annotation) or (model, 0)
    return [name for name, field in _written_fields(model).items() if not (name == "id" and field.exclude)]


def _written_fields(model: type[BaseModel]) -> dict[str, FieldInfo]:
    return {field.alias or name: field for name, field in model.model_fields.items()}


def _model_in(annotation: Any) -> tuple[type[BaseModel], int] | None:
    """The model inside an annotation, and how many dicts and lists it is wrapped in."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation, 0
    is_container = getattr(annotation, "__origin__", None) in (dict, tuple)
    for argument in get_args(annotation):
        if found := _model_in(argument):
            return found[0], found[1] + 1 if is_container else found[1]
    return None
