"""Repeated sampling: resampled boundaries, learning curves and KDE's bandwidth."""
