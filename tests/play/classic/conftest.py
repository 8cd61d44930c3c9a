import pytest

from tests.play.classic.positions import Position


@pytest.fixture
def position(tmp_path):
    """Makes positions. The referee reads each when the test is over, so it is held to the same paper."""
    made = []

    def make(*forces, **parts):
        made.append(Position(tmp_path / str(len(made)), *forces, **parts))
        return made[-1]

    yield make
    for one in made:
        one.check()
