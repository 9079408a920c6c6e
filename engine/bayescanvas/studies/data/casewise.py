"""Each row's assigned class, posteriors and canonical scores. Test rows follow the points."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from bayescanvas.analysis import stages
from bayescanvas.analysis.analysis import Analysis
from bayescanvas.analysis.predictions import NO_PREDICTION
from bayescanvas.analysis.scores import headline_key
from bayescanvas.core.arrays import Bools, Floats, Ints
from bayescanvas.core.language import tr
from bayescanvas.core.problems import Problem
from bayescanvas.scene.edits.columns import row_names
from bayescanvas.scene.model import Scene
from bayescanvas.scene.source import Cells
from bayescanvas.studies.discriminant.canonical import canonical_scores
from bayescanvas.views.labels import subset_text


@dataclass(frozen=True, eq=False)
class Casewise:
    """Training rows are assigned by `estimate`, a key of the scores, and test rows by the fitted rule.

    So they count up to the confusion matrices. A row that has no answer has NO_PREDICTION and NaN.
    """

    scene: Scene
    estimate: str
    is_test: Bools
    assigned: Ints
    posteriors: Floats
    scores: Floats
    remark: str

    @property
    def labels(self) -> Ints:
        return np.concatenate([self.scene.points.labels, self.scene.test.labels])

    @property
    def numbers(self) -> Ints:
        return np.concatenate([self.scene.points.numbers, self.scene.test.numbers])

    @property
    def names(self) -> Cells:
        return np.concatenate([row_names(self.scene, rows) for rows in (self.scene.points, self.scene.test)])

    @property
    def estimates(self) -> Cells:
        """The key of the estimate that assigned each row, or ""."""
        return np.where(self.assigned == NO_PREDICTION, "", np.where(self.is_test, "test", self.estimate))

    @property
    def wrong(self) -> Bools:
        return np.asarray((self.assigned != NO_PREDICTION) & (self.assigned != self.labels))


def score_count(scene: Scene) -> int:
    return min(len(scene.classes) - 1, len(scene.model_features))


def casewise(scene: Scene, apparent: bool = False) -> Casewise:
    """Unless `apparent`, by the left-out estimate. The scores are always those of all the training rows."""
    analysis, count = Analysis(scene), len(scene.points)
    sample, model = analysis.sample, analysis.model
    x = np.vstack([rows.columns(analysis.features) for rows in (scene.points, scene.test)])
    tested = np.asarray(~np.isnan(x).any(axis=1))
    tested[sample.rows] = False
    assigned = np.full(len(x), NO_PREDICTION)
    posteriors, scores = (
        np.full((len(x), size), np.nan) for size in (len(scene.classes), score_count(scene))
    )
    remarks = [subset_text(scene)]
    if model is None:
        remarks = [str(analysis.notes[0])]
    else:
        found = (stages.apparent if apparent else stages.left_out)(model)
        parts = [(sample.rows if found.rows is None else sample.rows[found.rows], found.evidence)]
        if tested.any():
            parts.append((np.flatnonzero(tested), stages.evidence_on(model, sample.test)))
        for rows, evidence in parts:
            assigned[rows], posteriors[rows] = (
                analysis.rule.decide(evidence),
                analysis.rule.posteriors(evidence),
            )
        if found.rows is not None:
            remarks.append(tr("Approximate: from {count} of the rows.", count=len(found.rows)))
        with suppress(Problem):
            canonical = canonical_scores(sample.training, x)
            scores[:, : canonical.shape[1]] = canonical
    estimate, is_test = (
        "apparent" if apparent else headline_key(analysis),
        tested | (np.arange(len(x)) >= count),
    )
    return Casewise(scene, estimate, is_test, assigned, posteriors, scores, " · ".join(filter(None, remarks)))


def wrong_rows(scene: Scene) -> list[tuple[int, str, str, str, str]]:
    """Each one's number, name, class, assigned class, and the key of the estimate that assigned it."""
    found, classes = casewise(scene), np.array(scene.class_names, object)
    parts = found.numbers, found.names, classes[found.labels], classes[found.assigned], found.estimates
    return list(zip(*(part[found.wrong].tolist() for part in parts), strict=True))
