"""Scenes for the tests of the rule, and a reader of printed formulas."""

import re

import numpy as np

from bayescanvas.methods.base import Settings
from bayescanvas.scene.defaults import with_defaults
from bayescanvas.scene.model import Class, Scene
from bayescanvas.scene.rows import Rows
from bayescanvas.theory.components import Component

ORIGIN, IDENTITY = (0, 0), np.eye(2)


def normal(mean, covariance):
    mean, covariance = np.atleast_1d(mean).astype(float), np.atleast_2d(covariance).astype(float)
    return Component(mean=tuple(mean.tolist()), covariance=tuple(map(tuple, covariance.tolist())))


def known(*normals, priors=None, **fields):
    """One (mean, covariance) for each class."""
    priors = priors or [1] * len(normals)
    classes = [Class(prior=p, population=(normal(*each),)) for p, each in zip(priors, normals, strict=True)]
    return with_defaults(Scene(classes=tuple(classes), **fields))


def painted(x, labels, method, settings=None, **fields):
    fields.setdefault("classes", (Class(),) * (max(labels) + 1))
    chosen = Settings(method, **{"standardize": False} | (settings or {}))
    return with_defaults(Scene(points=Rows(x, labels), method=chosen, **fields))


def clouds(generator, classes=2, features=2, size=12):
    shapes = generator.normal(size=(classes, features, features)) + np.eye(features)
    blocks = [
        generator.normal(size=(size, features)) @ s + generator.normal(0, 1.5, features) for s in shapes
    ]
    return np.vstack(blocks), np.arange(classes).repeat(size)


def from_plain(text):
    """A printed formula as a Python expression."""
    for old, new in {"x₁": "x", "x₂": "y", "²": "**2", "−": "-", "≤": "<=", "≥": ">=", "×": "*"}.items():
        text = text.replace(old, new)
    text = text.replace(",", ".").replace("∞", "inf")
    return re.sub(r"(?<=[\dxy)]) ?(?=[xy(])(?!xp)(?<!exp)", "*", text)


def from_latex(text):
    text = re.sub(r"\\times 10\^\{(-?\d+)\}", r"e\1", text)
    signs = {"x_{1}": "x₁", "x_{2}": "x₂", "^{2}": "²", r"\le": "≤", r"\ge": "≥", r"\times": "×"}
    for old, new in (signs | {"{,}": ",", r"\,": " ", "\\\\\n{}": " ", r"\exp": "exp"}).items():
        text = text.replace(old, new)
    return from_plain(text)


def evaluated(expression, places=None):
    coordinates = {} if places is None else dict(zip("xy", places.T, strict=False))
    return eval(expression.strip(), {"exp": np.exp, "inf": np.inf, **coordinates})
