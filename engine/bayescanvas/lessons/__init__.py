"""What a lesson needs beyond its file: the live numbers in its text, and its handout."""
