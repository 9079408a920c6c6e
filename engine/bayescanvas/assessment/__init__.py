"""Assessment of a rule: estimated and true ECM, and hold-out splits."""
