"""The rule with its present numbers, as text, as a figure and as LaTeX."""
