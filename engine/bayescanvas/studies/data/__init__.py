"""The Data tab: every row with its assigned class, posteriors and canonical scores."""
