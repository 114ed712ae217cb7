"""Undoes the script editor's habit of turning indentation into tabs when it saves."""

import io
import tokenize
from contextlib import suppress


def with_spaces(source: str, width: int) -> str:
    """Expand the tabs that indent lines. Those inside a string are data, and stay."""
    in_strings: set[int] = set()
    with suppress(tokenize.TokenError, SyntaxError):  # a broken script must be saved too
        for token in tokenize.generate_tokens(io.StringIO(source).readline):
            in_strings.update(range(token.start[0] + 1, token.end[0] + 1))
    lines = source.split("\n")
    for index, line in enumerate(lines):
        if index + 1 not in in_strings:
            code = line.lstrip(" \t")
            lines[index] = line[: len(line) - len(code)].expandtabs(width) + code
    return "\n".join(lines)
