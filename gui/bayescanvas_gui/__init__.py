"""The Bayes Canvas window."""
