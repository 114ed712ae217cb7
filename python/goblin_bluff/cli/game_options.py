"""Gives a command a flag for each of a game's options."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any, get_args, get_origin

import typer
from msgspec import Meta
from msgspec.structs import FieldInfo

from goblin_bluff.options import Options
from goblin_bluff.terminal.errors import CommandError

Command = Callable[..., None]


def with_options(kind: type[Options], *, but: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    """Turn a command's parameter ``chosen`` into flags. It is handed them as a ``kind``."""
    flags = [_flag(field, words) for field, words in kind.declared() if field.name not in but]

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def run(**arguments: Any) -> None:
            given = {flag.name: _tidied(arguments.pop(flag.name)) for flag in flags}
            try:
                chosen = kind.among(given)
            except ValueError as error:
                raise CommandError(str(error)) from None
            command(chosen=chosen, **arguments)

        own = inspect.signature(command).parameters.values()
        parameters = [*(parameter for parameter in own if parameter.name != "chosen"), *flags]
        run.__dict__["__signature__"] = inspect.Signature(parameters)
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate


def _flag(field: FieldInfo, words: Meta) -> inspect.Parameter:
    name = (words.extra or {})["flag"] or "--" + field.name.replace("_", "-")
    kind = get_args(field.type)[0]
    if kind is bool and field.default:
        name = f"{name}/--no-{name.removeprefix('--')}"
    elif get_origin(kind) is tuple:
        kind = list[str]
    option = typer.Option(name, help=words.description, case_sensitive=False)
    return inspect.Parameter(
        field.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=field.default,
        annotation=Annotated[kind, option],
    )


def _tidied(value: object) -> object:
    """Ids as people type them: in any case, and with stray spaces."""
    if isinstance(value, list):
        return [_tidied(item) for item in value]
    return value.strip().lower() if isinstance(value, str) else value
