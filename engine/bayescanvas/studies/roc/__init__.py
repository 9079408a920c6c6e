"""ROC curves, and the costs that put the rule on a chosen point."""
