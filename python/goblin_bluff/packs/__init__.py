"""Packs: an arena or entrances, with their art and sound, in one file. See docs/arenas.md."""
