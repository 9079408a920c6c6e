"""Builds figure descriptions from results, and exports them to files."""
