"""The view of one feature, or of Fisher's axis."""
