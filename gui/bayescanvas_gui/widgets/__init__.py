"""Small controls that know nothing of scenes."""
