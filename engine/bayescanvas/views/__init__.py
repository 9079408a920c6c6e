"""The canvas as a figure description: the plane, the line and the pairs, with their text."""
