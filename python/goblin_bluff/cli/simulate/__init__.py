"""One module a kind of simulation: `NAME.py` defines the typer function `command`."""
