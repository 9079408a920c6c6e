"""Panels: the same data under several methods, settings, costs or priors."""
