import pytest

from bayescanvas.analysis import stages
from bayescanvas.methods import registry


@pytest.fixture
def fits(monkeypatch):
    """The settings of every fit made, starting from empty caches."""
    made, fit = [], registry.fit

    def counted(training, settings, seed=0):
        made.append(settings)
        return fit(training, settings, seed)

    stages.clear_caches()
    monkeypatch.setattr(registry, "fit", counted)
    return made
