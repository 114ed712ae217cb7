"""Packs: an arena or a set of entrances, with its art and sound, in one file. See docs/packs.md."""
