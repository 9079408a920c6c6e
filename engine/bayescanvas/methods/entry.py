"""What a method declares about itself. Pickers, options, tuning curves and layers are built from it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from bayescanvas.core.language import Message
from bayescanvas.methods.base import Classifier, Settings, TrainingSet


@dataclass(frozen=True)
class Parameter:
    """A numeric field of Settings.

    Its slider runs from `low` to `high`; a typed value, from `least` to `most`.
    """

    name: str
    label: Message
    low: float
    high: float
    least: float
    most: float
    log: bool = False
    integer: bool = False
    # Stands for the label where there is little room.
    symbol: str = ""
    # Replaces the label on the tuning curve's axis.
    axis_label: Message | None = None
    # Names a switch that sets it to 0, which a logarithmic slider cannot reach.
    zero_label: Message | None = None
    # The value that None stands for, given the rows and whether they are standardised.
    automatic: Callable[[TrainingSet, bool], float] | None = None
    # A ChoiceParameter's name, and the option without which this parameter has no effect.
    only_with: tuple[str, str] | None = None
    # It is a number of training rows, so curves and sweeps stop at half of them.
    counts_rows: bool = False
    steps_per_decade: int = 4
    # Tuning takes the simplest model among equals.
    simpler_when_greater: bool = False


@dataclass(frozen=True)
class ChoiceParameter:
    """A field of Settings that takes one of `options`, which are pairs of a value and its label."""

    name: str
    label: Message
    options: tuple[tuple[str, Message], ...]


@dataclass(frozen=True)
class Method:
    """A method's entry in the registry. `build` takes the training set, the settings and a seed."""

    name: str
    title: Message
    short_title: Message
    assumes: Message
    build: Callable[[TrainingSet, Settings, int], Classifier] = field(repr=False)
    parameters: tuple[Parameter, ...] = ()
    choices: tuple[ChoiceParameter, ...] = ()
    # It obeys the setting `standardize`.
    standardizes: bool = False
    # It decides with equal priors and unit costs.
    naive: bool = False
    # It compares plain distances from the means, and uses no covariance.
    euclidean: bool = False
    # It has no closed-form leave-one-out, so `left_out` is 10-fold cross-validation.
    cross_validated: bool = False
    has_densities: bool = False
    # The sample covariance that it measures distances by. A worked solution derives it.
    covariance: Literal["pooled", "own", "blended"] | None = None
    piecewise_constant: bool = False
    # With two classes, it depends on an item only through Fisher's score.
    uses_fisher_score: bool = False
    # For the Rule tab, if the evidence is neither a density nor a probability over the class's share.
    evidence_definition: Message | None = None

    def provides(self, capability: type) -> bool:
        """Whether its fitted models have a capability from `base`, such as NeighbourModel."""
        return isinstance(self.build, type) and issubclass(self.build, capability)

    def active_parameters(self, settings: Settings) -> tuple[Parameter, ...]:
        """Those that have an effect under the settings' choices. The first is the one to tune."""
        return tuple(
            parameter
            for parameter in self.parameters
            if not parameter.only_with or getattr(settings, parameter.only_with[0]) == parameter.only_with[1]
        )

    def own_settings(self, settings: Settings) -> dict[str, Any]:
        """The values of its choices and active parameters, by name."""
        own: tuple[ChoiceParameter | Parameter, ...] = (*self.choices, *self.active_parameters(settings))
        return {each.name: getattr(settings, each.name) for each in own}
