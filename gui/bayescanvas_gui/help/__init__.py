"""The offline help. It is imported only when the user asks for it."""
