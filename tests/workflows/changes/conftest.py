import pytest


@pytest.fixture(autouse=True)
def away_from_real_kits(tmp_path, monkeypatch):
    """diff looks in build/ for kits, and --patch writes there."""
    monkeypatch.chdir(tmp_path)
