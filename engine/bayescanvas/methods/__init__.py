"""The classifiers. Each turns training rows into evidence, and leaves the decision to the one rule."""
