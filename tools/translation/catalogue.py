"""Writes messages in gettext's format."""

from collections.abc import Callable, Mapping
from io import BytesIO

from babel.messages import Catalog
from babel.messages.pofile import write_po

from tools.translation.sources import Message


def catalogue(
    messages: Mapping[Message, list[str]],
    language: str = "",
    translate: Callable[[str], str] = lambda _text: "",
) -> str:
    """The template, or with a ``language`` and ``translate`` a finished .po file."""
    catalog = Catalog(language or None, header_comment="", project="Goblin Bluff", fuzzy=False)
    for message, files in messages.items():
        locations = [(file, 0) for file in files]
        if message.plural:
            entry = catalog.add(tuple(message), tuple(map(translate, message)), locations)
        else:
            entry = catalog.add(message.text, translate(message.text), locations)
        if entry.python_brace_format:  # Babel takes the "% l" of "{chance}% likely" for a value.
            entry.flags.discard("python-format")
    written = BytesIO()
    write_po(written, catalog, include_lineno=False)
    return written.getvalue().decode()
