"""Runs the Windows side of the project under Wine, on Debian."""
