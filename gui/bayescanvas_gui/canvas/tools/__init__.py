"""Mouse tools. Each is a small state machine that turns presses and moves into edits."""
