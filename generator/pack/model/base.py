"""What all parts of the model share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import core_schema

from generator.base.findings import Located
from generator.pack.parsed import refuse
from generator.pack.scalars import Id, Ref, Slug

T = TypeVar("T")
# In a mapping by unit, the key for every unit that no other key names.
OTHER = "other"
# In place of a list or a number of units.
ALL = "all"

# The keys of a mapping are Located too, but to a type checker any text can look an entry up.
if TYPE_CHECKING:
    IdKey = str
    SlugKey = str
    RefKey = str
else:
    IdKey, SlugKey, RefKey = Id, Slug, Ref


class Model(BaseModel):
    # Deferred, so that start-up builds one validator for the whole pack instead of one for each class.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, serialize_by_alias=True)


class _SecondId(NamedTuple):
    key: str


def _only_id(id_: object) -> object:
    if isinstance(id_, _SecondId):
        raise refuse(f"this already has the id '{id_.key}', from its key or file name", "remove 'id'")
    return id_


class Entry(Model):
    """Something listed under its id. The id is the mapping's key, and `id.place` is where it stands."""

    id: SkipJsonSchema[Annotated[Ref, BeforeValidator(_only_id)]] = Field(exclude=True)


def _with_ids(entries: Any) -> Any:
    """Gives each entry of a mapping its key as its id."""

    def with_id(key: str, entry: dict[str, Any]) -> dict[str, Any]:
        return entry | {"id": key if str(entry.get("id", key)).lower() == key else _SecondId(key)}

    if not isinstance(entries, dict):
        return entries
    return {key: with_id(key, entry) if isinstance(entry, dict) else entry for key, entry in entries.items()}


class _OneOrMany:
    """A list that may be written as its one item. Unless `ordered`, it is sorted when dumped."""

    def __init__(self, ordered: bool) -> None:
        self.ordered = ordered

    @staticmethod
    def _sorted(value: Any, dump: Any) -> Any:
        return sorted(dump(value), key=str)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:
        items = handler(source)
        in_any_order = core_schema.wrap_serializer_function_ser_schema(self._sorted, schema=items)
        return core_schema.no_info_before_validator_function(
            lambda value: value if isinstance(value, list) else [value],
            items,
            serialization=None if self.ordered else in_any_order,
        )

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> Any:
        many = handler(schema)
        return {"anyOf": [many, many["items"]]}


class Shorthand:
    """A mapping that may be written as one piece of text, which is then its value for `key`.

    `form` gives the JSON Schema of that text, from that of the mapping.
    """

    def __init__(self, key: str, form: Callable[[Any], Any]) -> None:
        self.key, self.form = key, form

    def as_mapping(self, value: Any) -> Any:
        return {Located(self.key, value.place): value} if isinstance(value, Located) else value

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:
        return core_schema.no_info_before_validator_function(self.as_mapping, handler(source))

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> Any:
        mapping = handler(schema)
        return {"anyOf": [mapping, self.form(mapping)]}


# A mapping from selectors, or the one value for every unit.
ByUnit = Annotated[dict[RefKey, T], Shorthand(OTHER, lambda mapping: mapping["additionalProperties"])]
ById = Annotated[dict[IdKey, T], BeforeValidator(_with_ids)]
BySlug = Annotated[dict[SlugKey, T], BeforeValidator(_with_ids)]
Several = Annotated[tuple[T, ...], _OneOrMany(ordered=True)]
# This keeps the file's order only so that findings can point into it; whatever prints one sorts it first.
Unordered = Annotated[tuple[T, ...], _OneOrMany(ordered=False)]
