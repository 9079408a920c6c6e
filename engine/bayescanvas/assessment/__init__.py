"""Assessment of a rule: estimated and true ECM, ROC curves and hold-out splits."""
