"""The frozen document, and edits as functions from Scene to Scene."""
