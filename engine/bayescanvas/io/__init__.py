"""File input and output: tables, scenes and lessons."""
