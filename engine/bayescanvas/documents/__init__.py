"""Text documents as plain data, and their Word, HTML and LaTeX writers. Knows no statistics."""
