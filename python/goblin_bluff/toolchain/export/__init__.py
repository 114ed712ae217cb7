"""The exported game: a folder that runs where there is neither Python nor Godot."""
