"""What each key of a pack means, for an editor's help and the manual's tables."""

import ast
import inspect
from functools import cache
from itertools import pairwise
from types import ModuleType

from pydantic import BaseModel


def meanings(model: type[BaseModel]) -> dict[str, str]:
    """The docstring under each of the model's fields, by its key in YAML."""
    written: dict[str, str] = {}
    for base in reversed(model.__mro__):
        if base.__module__.startswith("generator."):
            written |= _docstrings(inspect.getmodule(base))[base.__name__]
    return {field.alias or name: written[name] for name, field in model.model_fields.items() if name in written}


@cache
def _docstrings(module: ModuleType) -> dict[str, dict[str, str]]:
    """By class and field. Pydantic's `use_attribute_docstrings` would read the source at every start-up."""
    found: dict[str, dict[str, str]] = {}
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.ClassDef):
            found[node.name] = {}
            for statements in pairwise(node.body):
                match statements:
                    case ast.AnnAssign(target=ast.Name(id=field)), ast.Expr(value=ast.Constant(value=str(text))):
                        found[node.name][field] = " ".join(text.split())
    return found
