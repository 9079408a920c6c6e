"""The ECM against the position of a cut on the line."""
