import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from generator.base.bundled import CONTENT
from generator.workflows.starter.schema import FORMS, file_schema
from tests.support import FORD, OUTPOST, run

EXAMPLES = Path(__file__).parents[3] / "examples"
FILES = sorted(file for folder in (CONTENT, EXAMPLES, OUTPOST, FORD) for file in folder.rglob("*.y*ml"))


class EditorLoader(yaml.SafeLoader):
    """YAML 1.2, as editors read it: 0809 and 1.10 are numbers, keys are text, and `<<` is a key like any other."""

    yaml_implicit_resolvers = {}

    def construct_mapping(self, node, deep=False):
        return {key.value: self.construct_object(value, deep=True) for key, value in node.value}


for tag, pattern in {"null": "~|null|", "bool": "true|false", "int": "[-+]?[0-9]+", "float": r"[0-9]*\.[0-9]+"}.items():
    EditorLoader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"(?:{pattern})$"), None)
EditorLoader.add_constructor("tag:yaml.org,2002:int", lambda _, node: int(node.value))


@pytest.fixture(scope="module")
def validators():
    schemas = {form: file_schema(form) for form in FORMS} | {"any": json.loads(run("schema").stdout)}
    for schema in schemas.values():
        assert schema["$schema"] == Draft7Validator.META_SCHEMA["$schema"]
        Draft7Validator.check_schema(schema)
    return {form: Draft7Validator(schema) for form, schema in schemas.items()}


def faults(validators, form, text):
    data = yaml.load(text, EditorLoader)
    assert validators["any"].is_valid(data) == validators[form].is_valid(data)
    return [f"{fault.json_path}: {fault.message}" for fault in validators[form].iter_errors(data)]


def test_accepts_every_file_that_comes_with_bagkit(validators):
    assert len(FILES) > 20
    for file in FILES:
        form = {"scenarios": "scenario", "maps": "map"}.get(file.parent.name, "pack")
        assert faults(validators, form, file.read_text(encoding="utf-8")) == [], file


@pytest.mark.parametrize(
    ("form", "text"),
    [
        ("pack", "version: 1.10"),
        ("pack", "# nothing yet"),
        ("pack", "units: {buggy: {attack: 3}}"),
        ("pack", "units: {buggy: null, trukk: {carry: null, kind: null}}"),
        ("pack", "units: {a: &a {move: 3}, b: {<<: *a}, c: {<<: [*a, *a], id: c}}"),
        ("pack", "records: {a: {track: {total: 9}, systems: {<<: {gun: {attack: 1}}}}}"),
        ("scenario", "forces: {orks: {units: {buggy: null}, at: {post: 0809}}}"),
        ("map", "hexes: {crater: [0110, 0809]}\nlabels: {0806: Center}"),
    ],
)
def test_accepts_a_part_of_a_pack(validators, form, text):
    assert faults(validators, form, text) == []


@pytest.mark.parametrize(
    ("form", "text", "named"),
    [
        ("pack", "tittle: A", "tittle"),
        ("pack", "units: {buggy: {atack: 3}}", "atack"),
        ("pack", "units: {buggy: {kind: blimp}}", "blimp"),
        ("pack", "units: {buggy: {attack: -1}}", "minimum"),
        ("pack", "units: [buggy]", "object"),
        ("pack", "score: {events: {a: {pionts: 1}}}", "pionts"),
        ("scenario", "victory: [{side: orks, destory: post}]", "destory"),
        ("scenario", "forces: {a: {buy: [{from_: tank}]}}", "from_"),
        ("scenario", "teams: [a, b]", "array"),
        ("scenario", "variants: {a: {variants: {}}}", "variants"),
        ("map", "zones: {camp: {except_: a}}", "except_"),
        ("map", "zones: {camp: {row: 1}}", "row"),
    ],
)
def test_refuses_a_mistake(validators, form, text, named):
    assert named in " ".join(faults(validators, form, text))


def test_out_replaces_its_own_files_and_no_others(tmp_path):
    for _ in range(2):
        assert run("schema", "--out", tmp_path).exit_code == 0
    assert json.loads((tmp_path / "map.json").read_bytes()) == file_schema("map")
    (tmp_path / "pack.json").write_text("mine")
    assert run("schema", "--out", tmp_path).exit_code == 1
    assert (tmp_path / "pack.json").read_text() == "mine"


def test_an_editor_is_told_what_each_key_means():
    schema = file_schema("pack")
    for model in (schema, *schema["definitions"].values()):
        assert [key for key, value in model["properties"].items() if "description" not in value] == []
    unit = schema["definitions"]["Unit"]["properties"]
    assert unit["points"]["description"].startswith("Its price.\n\n(a whole number")
    assert unit["short"]["description"].startswith("The name on the counter")
