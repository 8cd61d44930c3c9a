from itertools import count
from textwrap import dedent

import pytest

from tests.support import write


@pytest.fixture
def campaign_pack(tmp_path):
    """Makes a pack that extends the campaign with this YAML, which starts on line 4."""
    numbers = count()

    def make(yaml, extends="ogre-campaign"):
        head = f"id: mine\ntitle: Mine\nextends: {extends}\n"
        return write(tmp_path / f"pack{next(numbers)}", {"pack.yaml": head + dedent(yaml).lstrip("\n")})

    return make
