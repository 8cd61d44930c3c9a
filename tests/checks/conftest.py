import pytest

from tests.checks.cases import SALVAGE
from tests.support import copy_pack


@pytest.fixture
def salvage(tmp_path):
    """A small sound pack with rules, loot and a score, that a test may edit."""
    return copy_pack(SALVAGE, tmp_path / "salvage")
