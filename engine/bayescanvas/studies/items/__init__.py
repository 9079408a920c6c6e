"""Predictions for new items."""
