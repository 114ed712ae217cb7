"""One module a benchmark: `NAME.py` defines a typer function `measure` that returns its figures.

The figures are a JSON-ready mapping. `bench NAME` lists them and `bench NAME --json` dumps them.
"""
