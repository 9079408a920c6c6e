"""The decision rule and the probability behind it. Nothing here knows about samples or files."""
