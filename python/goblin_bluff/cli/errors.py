"""The failure that a command expects and can explain."""


class CommandError(Exception):
    """Ends a command with one plain message, which names the cause and the remedy if any."""
