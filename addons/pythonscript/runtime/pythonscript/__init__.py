"""Python as a Godot 4 script language. Scripts import `godot`; only `build` is public here."""
