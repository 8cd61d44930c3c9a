from textwrap import dedent, indent

import pytest

from generator import load
from generator.base.bundled import CONTENT
from tests.support import write


@pytest.fixture(scope="session")
def ratings():
    return load("ogre-2300").game.ratings


@pytest.fixture
def converted(tmp_path):
    """Writes a pack with the bundled constants, these units and no examples, and gives its folder."""

    def make(units, files=None):
        own = {
            "pack.yaml": "id: test\ntitle: Test\nextends: ogre-base\n",
            "ratings.yaml": (CONTENT / "ogre-2300" / "ratings.yaml").read_bytes(),
            "roster.yaml": "units:\n" + indent(dedent(units).strip(), "  ") + "\n",
        }
        return write(tmp_path / "test", own | (files or {}))

    return make
