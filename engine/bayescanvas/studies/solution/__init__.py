"""The worked solution of a scene, exercises as books give them, and their variants."""
