"""A referee is a second opinion."""

import ast
from pathlib import Path

import pytest


@pytest.mark.parametrize("family", ["ogre", "classic"])
def test_the_referee_borrows_nothing_from_the_engine(family):
    files = list((Path(__file__).parent / family / "referee").glob("*.py"))
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]
    imported = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    imported += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert imported
    assert not [name for name in imported if name.startswith("generator")]
