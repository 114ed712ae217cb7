"""Making the Godot project ready to run: fonts, the Python addon and the import."""
