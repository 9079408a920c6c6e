"""Panels read the scene and send edits. They never call each other."""
