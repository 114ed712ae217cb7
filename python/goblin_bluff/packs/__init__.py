"""Packs: an arena or a set of entrances, with its art and sound, in one file. See docs/packs.md."""

from typing import Final

FOLDER: Final = "packs"
"""Where installed packs are, in the data folder."""
