"""Collects the game's text into a gettext template."""
