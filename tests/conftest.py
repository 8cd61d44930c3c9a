from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from generator import build
from tests.support import FORD, FRONT, ORKS, OUTPOST, copy_pack

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=50, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _no_study():
    """It would add seconds to every release that a test makes."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("generator.workflows.play_page.studies.GAMES", 0)
        yield


@pytest.fixture(scope="session", autouse=True)
def _no_second_process():
    """It would import everything again for each release. test_release.py shows that it makes the same bytes."""
    alone = SimpleNamespace(meanwhile=lambda job: job, close=lambda: None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("generator.workflows.share.run.Helper", lambda _: alone)
        yield


@pytest.fixture
def outpost(tmp_path):
    """A small sound pack that a test may edit."""
    return copy_pack(OUTPOST, tmp_path / "outpost")


@pytest.fixture
def orks(tmp_path):
    """A copy of Orks & Ogre that a test may edit."""
    return copy_pack(ORKS, tmp_path / "orks")


@pytest.fixture(scope="session")
def orks_kit(tmp_path_factory):
    """The folder of the default kit, built once. Do not change it."""
    return build("orks-and-ogre", tmp_path_factory.mktemp("orks-kit")).folder


@pytest.fixture
def ford(tmp_path):
    """A copy of the pack that has purchases, allies, variants, cover and racks."""
    return copy_pack(FORD, tmp_path / "ford")


@pytest.fixture
def front(tmp_path):
    """A copy of the small classic game, which has nearly every key of one."""
    return copy_pack(FRONT, tmp_path / "front")
