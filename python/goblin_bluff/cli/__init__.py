"""The `goblin-bluff` command, with the engine set-up and the export behind it."""
