"""Computes a scene's fits and results, in cached stages."""
