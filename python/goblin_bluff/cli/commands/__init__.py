"""One module a command: `NAME.py` defines a typer function `command`, or a typer group `app`.

The function's docstring is the command's help. It raises `CommandError` for an expected failure.
"""
