"""The `--bot` option of `play` and `demo`."""

from goblin_bluff.terminal.errors import CommandError


def bot_arguments(name: str) -> list[str]:
    """The game's arguments for a bot, which is loaded here first, to fail before a window opens."""
    # Imported here because a plain start should not pay for the games and their bots.
    from goblin_bluff.session.own_bot import engine_arguments
    from goblin_bluff.simulation import BotError

    try:
        return engine_arguments(name)
    except BotError as error:
        raise CommandError(str(error)) from error
