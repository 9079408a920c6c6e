import pytest

from bayescanvas.methods import catalogue
from bayescanvas.pipeline import stages


@pytest.fixture
def fits(monkeypatch):
    """The settings of every fit made, starting from empty caches."""
    made, fit = [], catalogue.fit

    def counted(training, settings, seed=0):
        made.append(settings)
        return fit(training, settings, seed)

    stages.clear_caches()
    monkeypatch.setattr(catalogue, "fit", counted)
    return made
