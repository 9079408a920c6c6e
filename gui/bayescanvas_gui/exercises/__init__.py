"""Typing an exercise, and saving its solution and its variants."""
