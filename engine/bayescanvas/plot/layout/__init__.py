"""Turns a description into shapes in pixels, y downwards. The screen and the export only paint these."""
