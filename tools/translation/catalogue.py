"""Writes messages in gettext's format."""

import json
from collections.abc import Callable, Iterator, Mapping

from tools.translation.sources import Message

_HEADER = (
    "Project-Id-Version: Goblin Bluff\n"
    "Language: {language}\n"
    "MIME-Version: 1.0\n"
    "Content-Type: text/plain; charset=UTF-8\n"
    "Content-Transfer-Encoding: 8bit\n"
    "Plural-Forms: nplurals=2; plural=(n != 1);\n"
)


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def catalogue(
    messages: Mapping[Message, list[str]],
    language: str = "",
    translate: Callable[[str], str] = lambda _text: "",
) -> str:
    """The template, or with a ``language`` and ``translate`` a finished .po file."""

    def lines() -> Iterator[str]:
        yield f'msgid ""\nmsgstr {_quote(_HEADER.format(language=language))}'
        for message, files in messages.items():
            yield f"\n#: {' '.join(files)}\nmsgid {_quote(message.text)}"
            if message.plural:
                yield f"msgid_plural {_quote(message.plural)}"
                for number, form in enumerate(message):
                    yield f"msgstr[{number}] {_quote(translate(form))}"
            else:
                yield f"msgstr {_quote(translate(message.text))}"

    return "\n".join(lines()) + "\n"
