"""Finding a Godot 4 engine on this machine, or fetching one."""
