"""Means, covariances and discriminant functions as tables."""
