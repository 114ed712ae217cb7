"""`replay FILE`: checks a match record and tells it in words."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from goblin_bluff.game import Match
from goblin_bluff.storage.files import StorageError, cause_of, decode, read_text
from goblin_bluff.table import Record, RecordError
from goblin_bluff.table.record import FORMAT
from goblin_bluff.table.transcript import transcript
from goblin_bluff.terminal.errors import CommandError


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A match record, as JSON.")],
) -> None:
    """Play a record's moves again, check them against its events, and print the match."""
    try:
        record = decode(read_text(file), Record, FORMAT)
        match = record.replay()
    except (OSError, StorageError, RecordError) as error:
        raise CommandError(_printable(f"{file} cannot be replayed: {cause_of(error)}")) from None
    for line in _lines(record, match):
        print(_printable(line))


def _lines(record: Record, match: Match) -> Iterator[str]:
    names = [player.name for player in record.players]
    yield f"{record.staging.title or record.game}: {', '.join(names)}. Seed {record.seed}."
    yield from transcript(match.facts, names)
    unfinished = "" if match.outcome else " The match is not over."
    yield f"Verified: {len(record.moves)} moves lead to {len(match.facts)} events.{unfinished}"


def _printable(text: str) -> str:
    """Names are anybody's text, and must not send a terminal control codes."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
