"""Draws figure descriptions with pyqtgraph, and turns the mouse into edits."""
