"""The plane or line that is on screen, and the pixel grid over it."""

from dataclasses import dataclass

import numpy as np

from bayescanvas.core.arrays import Floats, Ints, Range


@dataclass(frozen=True, eq=False)
class Plane:
    """An affine subspace of d = 1 or 2 dimensions in the space of p features.

    `origin` is p long, `directions` is d×p, and `weights` is p×d, with directions·weights = I.
    """

    origin: Floats
    directions: Floats
    weights: Floats

    @classmethod
    def of_features(cls, axes: tuple[int, ...], held: Floats) -> "Plane":
        """The features `axes` vary, and the others stay at their values in `held`."""
        directions = np.eye(len(held))[list(axes)]
        origin = held.astype(float)
        origin[list(axes)] = 0
        return cls(origin, directions, directions.T)

    def embed(self, coordinates: Floats) -> Floats:
        """m×d coordinates as m×p points."""
        # Feature by feature, since NumPy is slow along a short last axis.
        return np.asarray(self.directions.T @ coordinates.T + self.origin[:, None]).T

    def project(self, x: Floats) -> Floats:
        """m×p points as m×d coordinates."""
        return (x - self.origin) @ self.weights


@dataclass(frozen=True)
class Grid:
    """`width` × `height` pixels over a rectangle. Row 0 is at the lowest y."""

    x: Range
    y: Range
    width: int
    height: int

    @property
    def xs(self) -> Floats:
        """The pixels' centres."""
        return self.x[0] + (np.arange(self.width) + 0.5) * ((self.x[1] - self.x[0]) / self.width)

    @property
    def ys(self) -> Floats:
        return self.y[0] + (np.arange(self.height) + 0.5) * ((self.y[1] - self.y[0]) / self.height)

    def centres(self) -> Floats:
        """(height·width)×2, row after row."""
        return np.stack(np.meshgrid(self.xs, self.ys), axis=-1).reshape(-1, 2)

    @property
    def pixel(self) -> tuple[float, float]:
        """A pixel's width and height."""
        return (self.x[1] - self.x[0]) / self.width, (self.y[1] - self.y[0]) / self.height

    def coordinates(self, columns: Floats | Ints, rows: Floats | Ints) -> Floats:
        """m×2 coordinates of m places among the pixels; whole numbers are the pixels' centres."""
        across, up = self.pixel
        return np.array([self.x[0] + (columns + 0.5) * across, self.y[0] + (rows + 0.5) * up]).T

    def places(self, coordinates: Floats) -> Floats:
        """m×2 coordinates as fractional columns and rows."""
        across, up = self.pixel
        x, y = coordinates.T
        return np.array([(x - self.x[0]) / across - 0.5, (y - self.y[0]) / up - 0.5]).T

    def coarser(self, factor: float) -> "Grid":
        return Grid(self.x, self.y, max(2, round(self.width / factor)), max(2, round(self.height / factor)))
