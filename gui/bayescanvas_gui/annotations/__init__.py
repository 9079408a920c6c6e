"""Placing and editing text, formulas and arrows on the canvas."""
