"""The Bayes Canvas window."""

# Qt finds the settings by these.
APPLICATION_NAME, ORGANIZATION_NAME = "Bayes Canvas", "bayescanvas"
