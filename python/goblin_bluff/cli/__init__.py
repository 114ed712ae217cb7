"""The `goblin-bluff` command: its arguments and its output."""
