"""A scene's model, rule and plane, each computed on first use."""

import numpy as np
from msgspec.structs import replace

from bayescanvas.analysis import planes, stages
from bayescanvas.core.arrays import Floats
from bayescanvas.core.language import msg
from bayescanvas.core.lazy import cached_property
from bayescanvas.core.problems import Note, Problem
from bayescanvas.methods.base import Classifier, TrainingSet
from bayescanvas.methods.entry import Method
from bayescanvas.methods.registry import METHODS
from bayescanvas.regions.plane import Plane
from bayescanvas.scene.fields import fields_of
from bayescanvas.scene.model import Scene
from bayescanvas.scene.priors import chosen_priors, stated_priors
from bayescanvas.theory.decision import Rule, unit_costs
from bayescanvas.theory.populations import Populations


class Analysis:
    """Cheap to create, since the slow stages are cached across scenes. Do not use it on the GUI thread.

    It analyses the model that the scene's view shows, unless `features` names other features.
    """

    _sample_stage = stages.sample

    def __init__(self, scene: Scene, features: tuple[int, ...] | None = None) -> None:
        self.scene = scene
        self.features = features or scene.model_features

    def with_method(self, **fields: object) -> "Analysis":
        return Analysis(replace(self.scene, method=replace(self.scene.method, **fields)), self.features)

    @property
    def method(self) -> Method:
        return METHODS[self.scene.method.name]

    @cached_property
    def sample(self) -> stages.Sample:
        scene, features = self.scene, self.features
        names, indicators = (scene.class_names, scene.features), indicator_columns(scene, features)
        return self._sample_stage(
            scene.points, scene.test, features, names, indicators, scene.holdout, scene.seed
        )

    @property
    def training(self) -> TrainingSet:
        return self.sample.training

    @property
    def model(self) -> Classifier | None:
        """None when nothing can be fitted; `notes` then says why."""
        return self._fit if isinstance(self._fit, Classifier) else None

    def required_model(self, whole: bool = False) -> Classifier:
        """The model, or a Problem. With `whole`, a class that cannot be fitted is a Problem too."""
        if isinstance(self._fit, Note):
            raise Problem(self._fit.message, self._fit.try_method)
        if whole and self._fit.failed_classes:
            note = self._fit.failed_classes[0][1]
            raise Problem(note.message, note.try_method)
        return self._fit

    @cached_property
    def _fit(self) -> Classifier | Note:
        counts = self.training.counts
        if np.count_nonzero(counts) < 2:
            return Note(msg("A rule needs points in at least two classes."))
        if not chosen_priors(self.scene, counts)[counts > 0].any():
            return Note(msg("Every class that has points has a prior of 0: raise one of them."))
        try:
            return stages.fitted(self.training, self.scene.method, self.scene.seed)
        except Problem as problem:
            return problem.note

    @cached_property
    def loss(self) -> Rule:
        """The user's priors and costs over the classes that have rows. ECM estimates use these."""
        return loss_for(self.scene, self.training)

    @cached_property
    def rule(self) -> Rule:
        """The decision rule of the fitted method."""
        return rule_for(self.scene, self.required_model())

    @cached_property
    def populations(self) -> Populations | None:
        """The known populations of this model's features."""
        if not self.scene.has_populations:
            return None
        return Populations(self.scene.mixtures).marginal(self.features)

    @cached_property
    def bayes_rule(self) -> Rule:
        """The populations' own priors with the user's costs. True ECMs use it too."""
        return Rule.of(stated_priors(self.scene), np.array(self.scene.costs))

    @cached_property
    def plane(self) -> Plane:
        """The view's plane or line. Raises a Problem where the points do not define it."""
        view, size = self.scene.view, len(self.features)
        match view.kind:
            case "fisher" | "fisher-line":
                return planes.fisher_plane(self.training, 1 if view.on_a_line else 2)
            case "principal":
                return planes.principal_plane(self.training, self.scene.method.standardize)
            case "slice":
                return planes.slice_plane(view.axes, view.held or tuple(self.centre.tolist()))
        return planes.slice_plane(tuple(range(min(size, 2))), (0.0,) * size)

    @property
    def centre(self) -> Floats:
        """The mean of the training rows, or failing those, of the populations' components."""
        if len(self.training.x):
            return np.asarray(self.training.x.mean(axis=0))
        return self.populations.centres.mean(axis=0) if self.populations else np.zeros(len(self.features))

    @property
    def holdout_notes(self) -> tuple[Note, ...]:
        scene = self.scene
        if not scene.holdout or len(scene.test) or len(self.sample.test.x) or not len(self.training.x):
            return ()
        message = msg(
            "A test share of {share} sets aside no row that this model can use, so nothing is tested: "
            "raise it.",
            share=scene.holdout,
        )
        return (Note(message),)

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        """What the user should know about the model, the most pressing first."""
        if isinstance(self._fit, Note):
            notes = [self._fit]
        else:
            notes = [*(note for _, note in self._fit.failed_classes), *self._fit.notes]
            if empty := tuple(np.array(self.scene.class_names, object)[self.training.counts == 0]):
                plain = msg("No points, and so no region: {names}.", names=empty)
                rescaled = msg(
                    "No points, and so no region: {names}. The other priors are rescaled.", names=empty
                )
                notes.append(Note(plain if self.scene.priors == "data" else rescaled))
        notes += self.holdout_notes
        if count := self.sample.incomplete:
            message = msg("Rows left out because they lack one of these features: {count}.", count=count)
            notes.append(Note(message))
        return tuple(notes)


def indicator_columns(scene: Scene, features: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """For each text feature, the positions in `features` of those of its indicators that are there."""
    text = [field.features for field in fields_of(scene) if field.levels] if scene.indicators else []
    groups = (tuple(features.index(each) for each in group if each in features) for group in text)
    return tuple(filter(None, groups))


def loss_for(scene: Scene, training: TrainingSet) -> Rule:
    present = training.counts > 0
    priors = chosen_priors(scene, training.counts) * present
    if not priors.any():
        raise Problem("Every class that has points has a prior of 0: raise one of them.")
    return Rule.of(priors, np.array(scene.costs), tuple(present.tolist()))


def rule_for(scene: Scene, model: Classifier) -> Rule:
    """The rule of a model fitted to any sample, under the scene's priors and costs."""
    loss = loss_for(scene, model.training)
    eligible = np.array(loss.eligible)
    eligible[[index for index, _ in model.failed_classes]] = False
    if METHODS[model.settings.name].naive:
        return Rule.of(1.0 * eligible, unit_costs(len(eligible)), tuple(eligible.tolist()))
    return Rule(loss.priors, loss.costs, tuple(eligible.tolist()))
