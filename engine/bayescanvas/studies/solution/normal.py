"""The steps of the rules that rest on means and covariances: linear, quadratic and by distance."""

import numpy as np

from bayescanvas.core.language import tr
from bayescanvas.studies.solution import decision
from bayescanvas.studies.solution.decision import Likelihoods, Threshold
from bayescanvas.studies.solution.exercise import class_symbol
from bayescanvas.studies.solution.expressions import (
    HALF,
    ONE,
    TWO,
    TWO_PI,
    Expression,
    determinant,
    exp,
    inverse,
    ln,
    number,
    phi,
    root,
    total,
)
from bayescanvas.studies.solution.moments import Normals
from bayescanvas.studies.solution.subject import Subject, X
from bayescanvas.studies.solution.working import Working, sub
from bayescanvas.theory.decision import Evidence

_HALF = r"\frac{1}{2}"
_LN_T = r"\ln t"


class NormalSteps:
    """`with_error` says afterwards whether the ECM had a closed form."""

    def __init__(self, working: Working, subject: Subject, normals: Normals) -> None:
        self._working, self._subject, self._normals = working, subject, normals
        self._classes, self._means, self._size = subject.classes, normals.means, len(normals.kept)
        self._x = None if subject.item is None else number(subject.item[normals.kept])
        self._inverses: dict[int, Expression] = {}
        self._log_determinants: dict[int, Expression] = {}
        self._determinants: dict[int, Expression] = {}
        self.with_error = False

    def solve(self, own_evidence: bool) -> int | None:
        """The assigned class. With `own_evidence` these steps' numbers decide, and not the fitted model."""
        working, subject, normals = self._working, self._subject, self._normals
        if normals.covariances:
            self._invert()
        if subject.naive:
            if subject.evidence is None:
                return None
            logs = {index: -0.5 * float(square) for index, square in self._distances().items()}
            return decision.class_step(working, subject, self._evidence(logs, own_evidence))
        pair = len(self._classes) == 2
        linear = self._linear_coefficients() if pair and normals.shared else None
        quadratic = self._quadratic_coefficients() if pair and not normals.shared else None
        threshold, assigned = decision.threshold_step(working, subject), None
        if linear and threshold:
            self._linear_rule(*linear, threshold)
        scores = self._class_coefficients() if normals.shared and not pair else None
        if self._x is not None:
            margin = None
            if linear:
                margin = self._linear_score(self._x, *linear)
            elif quadratic:
                margin = self._quadratic_score(self._x, *quadratic)
            elif scores:
                self._linear_scores(self._x, scores)
            squares = self._distances()
            if not normals.shared:
                self._quadratic_scores(squares)
            logs = {i: -0.5 * (float(self._log_determinants[i]) + float(squares[i])) for i in squares}
            decision.posterior_steps(working, subject, self._densities(squares))
            comparison = (margin, (_LN_T, threshold.log)) if margin and threshold else None
            assigned = decision.class_step(working, subject, self._evidence(logs, own_evidence), comparison)
        if linear and threshold and linear[0].value.any():
            self._errors(linear[0], threshold)
        return assigned

    def _evidence(self, logs: dict[int, float], own: bool) -> Evidence:
        if self._subject.evidence and not own:
            return self._subject.evidence
        return Evidence(np.array([[logs.get(i, -np.inf) for i in range(len(self._subject.rule.priors))]]))

    def _symbol(self, index: int) -> str:
        return self._normals.covariances[index][0]

    def _inverse_symbol(self, index: int) -> str:
        return f"{self._symbol(index)}^{{-1}}"

    def _invert(self) -> None:
        working, shared = self._working, self._normals.shared
        working.step("inverse", tr("The determinant and the inverse"))
        done: dict[str, int] = {}
        for index in self._classes:
            symbol, matrix = self._normals.covariances[index]
            if (first := done.setdefault(symbol, index)) != index:
                for found in (self._inverses, self._log_determinants, self._determinants):
                    found.update({index: found[first]} if first in found else {})
                continue
            log = np.linalg.slogdet(np.atleast_2d(matrix.value))[1]
            inverted = inverse(matrix)
            if abs(log) < decision.MAX_LOG:
                key = "determinant" if shared else ("determinants", index)
                value = self._determinants[index] = working.derive(
                    f"|{symbol}|", determinant(matrix), key=key
                )
                self._log_determinants[index] = ln(value)
                if self._size == 2:
                    (a, b), (c, d) = matrix.value
                    inverted = ONE / value * number([[d, -b], [-c, a]])
            else:
                self._log_determinants[index] = working.state(rf"\ln|{symbol}|", log)
            key = "inverse" if shared else ("inverses", index)
            self._inverses[index] = working.derive(
                f"{symbol}^{{-1}}", inverted, key=key, shape=(self._size,) * 2
            )

    def _linear_coefficients(self) -> tuple[Expression, Expression]:
        working, normals, (one, two) = self._working, self._normals, self._classes
        first, second, inverted = self._means[one], self._means[two], self._inverses[one]
        a, m = normals.hat(r"\mathbf{a}"), normals.hat("m")
        working.step("coefficients", tr("The coefficients and the midpoint"))
        slopes = working.derive(
            f"{a} = {self._inverse_symbol(one)}({normals.mean(one)}-{normals.mean(two)})",
            inverted * (first - second),
            inverted * number((first - second).value),
        )
        padded = np.zeros(len(self._subject.analysis.features))
        padded[normals.kept] = slopes.value.ravel()
        working.record("coefficients", a, padded)
        symbols = rf"{m} = {_HALF}\,{a}'({normals.mean(one)}+{normals.mean(two)})"
        return slopes, working.derive(symbols, HALF * slopes.T * (first + second), key="midpoint")

    def _linear_rule(self, slopes: Expression, midpoint: Expression, threshold: Threshold) -> None:
        working, hat, (one, two) = self._working, self._normals.hat, self._classes
        names = {"first": class_symbol(one), "second": class_symbol(two)}
        working.say(
            tr("The rule assigns {first}, and not {second}, where the score y = a′x is at least:", **names)
        )
        cut = working.derive(f"{hat('m')}+{_LN_T}", midpoint + threshold.log, key="cut")
        if self._size == 1 and float(slopes):
            working.say(tr("On the feature's own scale, the cut lies at:"))
            working.derive(
                rf"x^{{*}} = \frac{{{hat('m')}+{_LN_T}}}{{{hat('a')}}}", cut / slopes, key="feature_cut"
            )

    def _linear_score(
        self, x: Expression, slopes: Expression, midpoint: Expression
    ) -> tuple[str, Expression]:
        working, hat = self._working, self._normals.hat
        working.step("score", tr("The item's score"))
        a, y = hat(r"\mathbf{a}"), hat("y") + "_0"
        score = working.derive(f"{y} = {a}'{X}", slopes.T * x, key="score")
        margin = f"{y}-{hat('m')}"
        return margin, working.derive(margin, score - midpoint, key="log_ratio")

    def _quadratic_coefficients(self) -> tuple[Expression, Expression, Expression]:
        working, normals, (one, two) = self._working, self._normals, self._classes
        working.step("coefficients", tr("The coefficients of the quadratic rule"))
        names = [self._inverse_symbol(index) for index in (one, two)]
        inverses, means = ([found[one], found[two]] for found in (self._inverses, self._means))
        shape = (self._size,) * 2
        symbols = rf"\mathbf{{A}} = {names[0]}-{names[1]}"
        square = working.derive(symbols, inverses[0] - inverses[1], key="quadratic_terms", shape=shape)
        products = [name + normals.mean(index) for name, index in zip(names, (one, two), strict=True)]
        slopes = working.derive(
            rf"\mathbf{{b}} = {products[0]}-{products[1]}",
            inverses[0] * means[0] - inverses[1] * means[1],
            key="linear_terms",
            shape=shape[1:],
        )
        forms = [
            working.derive(f"q{sub(index)} = {normals.mean(index)}'{product}", mean.T * inverted * mean)
            for index, product, mean, inverted in zip((one, two), products, means, inverses, strict=True)
        ]
        logs = rf"\ln|{self._symbol(one)}|-\ln|{self._symbol(two)}|"
        constant = working.derive(
            f"k = {_HALF}({logs}) + {_HALF}(q{sub(one)}-q{sub(two)})",
            HALF * (self._log_determinants[one] - self._log_determinants[two]) + HALF * (forms[0] - forms[1]),
            key="constant",
        )
        return square, slopes, constant

    def _quadratic_score(
        self, x: Expression, square: Expression, slopes: Expression, constant: Expression
    ) -> tuple[str, Expression]:
        self._working.step("score", tr("The item's score"))
        symbols = rf"Q({X}) = -{_HALF}\,{X}'\mathbf{{A}}{X} + \mathbf{{b}}'{X}-k"
        score = -HALF * x.T * square * x + slopes.T * x - constant
        return f"Q({X})", self._working.derive(symbols, score, key="log_ratio")

    def _with_priors(self) -> list[int]:
        """A class with a prior of 0 has no finite score."""
        return [index for index in self._classes if self._subject.rule.priors[index]]

    def _class_coefficients(self) -> dict[int, tuple[Expression, Expression]]:
        working, normals, found = self._working, self._normals, {}
        working.step("coefficients", tr("The coefficients of each class's linear score"))
        for index in self._with_priors():
            a, mean = normals.hat(r"\mathbf{a}") + sub(index), self._means[index]
            slopes = working.derive(
                f"{a} = {self._inverse_symbol(index)}{normals.mean(index)}",
                self._inverses[index] * mean,
                key=("class_coefficients", index),
                shape=(self._size,),
            )
            constant = working.derive(
                rf"b{sub(index)} = -{_HALF}\,{a}'{normals.mean(index)} + \ln p{sub(index)}",
                -HALF * slopes.T * mean + ln(number(self._subject.rule.priors[index])),
                key=("constants", index),
            )
            found[index] = slopes, constant
        return found

    def _linear_scores(self, x: Expression, coefficients: dict[int, tuple[Expression, Expression]]) -> None:
        hat = self._normals.hat
        self._working.step("scores", tr("The item's score for each class"))
        for index, (slopes, constant) in coefficients.items():
            a = hat(r"\mathbf{a}") + sub(index)
            symbols = f"{hat('d')}{sub(index)}({X}) = {a}'{X} + b{sub(index)}"
            self._working.derive(symbols, slopes.T * x + constant, key=("scores", index))
        self._working.say(tr("The scores leave out the costs. With equal costs the greatest score decides."))

    def _distances(self) -> dict[int, Expression]:
        working, normals, squares = self._working, self._normals, {}
        assert self._x is not None
        if normals.covariances:
            working.step("distances", tr("The item's squared Mahalanobis distances"))
        else:
            working.step("distances", tr("The item's squared Euclidean distances"))
        for index in self._classes:
            symbol, difference = f"({X}-{normals.mean(index)})", self._x - self._means[index]
            offset = working.derive(symbol[1:-1], difference)
            if normals.covariances:
                symbols = f"D{sub(index)}^2 = {symbol}'{self._inverse_symbol(index)}{symbol}"
                square, key = offset.T * self._inverses[index] * offset, "squared_distances"
            else:
                symbols, key = f"D{sub(index)}^2 = {symbol}'{symbol}", "squared_euclidean_distances"
                square = total(number(each) ** 2 for each in offset.value.flat)
            squares[index] = working.derive(symbols, square, key=(key, index))
        return squares

    def _quadratic_scores(self, squares: dict[int, Expression]) -> None:
        self._working.step("scores", tr("The item's score for each class"))
        for index in self._with_priors():
            name = rf"{self._normals.hat('d')}{sub(index)}^Q({X})"
            terms = rf"-{_HALF}\ln|{self._symbol(index)}|-{_HALF}D{sub(index)}^2 + \ln p{sub(index)}"
            score = -HALF * self._log_determinants[index] - HALF * squares[index]
            prior = number(self._subject.rule.priors[index])
            self._working.derive(f"{name} = {terms}", score + ln(prior), key=("scores", index))
        self._working.say(tr("The scores leave out the costs. With equal costs the greatest score decides."))

    def _densities(self, squares: dict[int, Expression]) -> Likelihoods:
        working, size = self._working, self._size
        working.step("densities", tr("The densities at the item"))
        logs = {
            index: -(number(size) / TWO) * ln(TWO_PI) - HALF * self._log_determinants[index] - HALF * square
            for index, square in squares.items()
        }
        sizes = np.array([float(each) for each in (*logs.values(), *squares.values())])
        if decision.in_range(sizes) and len(self._determinants) == len(squares):
            values, factor = {}, TWO_PI if size == 2 else TWO_PI ** (size / 2)
            for index, square in squares.items():
                below = rf"(2\pi)^{{p/2}}\,|{self._symbol(index)}|^{{1/2}}"
                symbols = rf"f{sub(index)}({X}) = \frac{{\exp(-D{sub(index)}^2/2)}}{{{below}}}"
                density = exp(-HALF * square) / (factor * root(self._determinants[index]))
                values[index] = working.derive(symbols, density, key=("densities", index))
            return Likelihoods(values)
        for index, log in logs.items():
            terms = rf"-\frac{{p}}{{2}}\ln(2\pi)-{_HALF}\ln|{self._symbol(index)}|-{_HALF}D{sub(index)}^2"
            logs[index] = working.derive(rf"\ln f{sub(index)} = {terms}", log)
        return decision.relative_likelihoods(working, logs)

    def _errors(self, slopes: Expression, threshold: Threshold) -> None:
        working, normals, (one, two) = self._working, self._normals, self._classes
        delta, a = normals.hat(r"\Delta"), normals.hat(r"\mathbf{a}")
        working.step("errors", tr("Δ² and the probabilities of error"))
        if normals.estimated:
            working.say(
                tr("These are plug-in estimates: they take the sample's values for the populations'.")
            )
        symbols = f"{delta}^2 = {a}'({normals.mean(one)}-{normals.mean(two)})"
        square = working.derive(
            symbols, slopes.T * (self._means[one] - self._means[two]), key="delta_squared"
        )
        chances = {}
        for place, (true, assigned) in enumerate(((one, two), (two, one))):
            z = ((-threshold.log if place else threshold.log) - HALF * square) / root(square)
            argument = rf"\frac{{{'-' * place}{_LN_T}-{delta}^2/2}}{{{delta}}}"
            chances[true, assigned] = working.derive(
                rf"P({assigned + 1}|{true + 1}) = \Phi\left({argument}\right)",
                phi(z),
                phi(number(z.value)),
                key=("error_probabilities", place),
            )
        working.step("ecm", tr("The expected cost of misclassification"))
        decision.ecm_equation(working, self._subject, chances, "ecm")
        self.with_error = True
