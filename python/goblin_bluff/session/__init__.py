"""One player's sitting at the game: all that the Python nodes do, without Godot."""
