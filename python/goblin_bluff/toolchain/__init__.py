"""Getting Godot, making the project ready, running it and exporting it."""
