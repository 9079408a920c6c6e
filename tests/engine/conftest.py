import pytest

from bayescanvas.core.cache import clear_caches
from bayescanvas.methods import registry


@pytest.fixture
def fits(monkeypatch):
    """The settings of every fit made, starting from empty caches."""
    made, fit = [], registry.fit

    def counted(training, settings, seed=0):
        made.append(settings)
        return fit(training, settings, seed)

    clear_caches()
    monkeypatch.setattr(registry, "fit", counted)
    return made
