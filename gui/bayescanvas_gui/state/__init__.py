"""The open document, its undo stack and its safety copy."""
