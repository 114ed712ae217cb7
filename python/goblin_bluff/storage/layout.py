"""The names of the files and folders in the data folder. docs/formats.md describes each."""

from typing import Final

CAREER: Final = "long_con.json"
CHOICES: Final = "choices.json"
CONTENT: Final = "content"
LADDER: Final = "ladder.json"
MATCHES: Final = "matches"
PACKS: Final = "packs"
RUN: Final = "run.json"
