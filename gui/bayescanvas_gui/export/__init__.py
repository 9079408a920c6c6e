"""The export dialog, and what it hands to the engine."""
