"""Figure descriptions, their layout and their export. Nothing here knows statistics."""
