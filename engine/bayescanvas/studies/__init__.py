"""One folder for each tab under the canvas, with its edits, computation and figure."""
