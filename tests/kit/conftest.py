import pytest

from pnp.playtest import timing


@pytest.fixture
def rough_times(monkeypatch):
    """Every kit is timed, and a few games will do where no test reads the figure."""
    monkeypatch.setattr(timing, "CLOSE", 0.8)
    monkeypatch.setattr(timing, "LITTLE_EFFORT", 0)
