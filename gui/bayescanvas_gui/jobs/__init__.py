"""Runs engine work off the GUI thread, and brings the results back to it."""
