"""`bench NAME [--json]`: runs one module of `goblin_bluff.benchmarks` and prints its figures."""

import functools
import inspect
import json
from collections.abc import Iterator, Mapping
from types import ModuleType
from typing import Annotated, Any

import typer

from goblin_bluff import benchmarks
from goblin_bluff.cli.plugins import group_of, single

_JSON_OPTION = inspect.Parameter(
    "as_json",
    inspect.Parameter.KEYWORD_ONLY,
    default=False,
    annotation=Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")],
)


def _lines(figures: Mapping[str, object], indent: str = "") -> Iterator[str]:
    width = max((len(str(name)) for name in figures), default=0)
    for name, value in figures.items():
        if isinstance(value, Mapping):
            yield f"{indent}{name}"
            yield from _lines(value, indent + "  ")
        else:
            shown = round(value, 4) if isinstance(value, float) else value
            yield f"{indent}{name!s:{width}}  {shown}"


def _load(module: ModuleType) -> typer.Typer:
    """The module's `measure` as a command with one more option, `--json`."""

    @functools.wraps(module.measure)
    def report(*, as_json: bool, **options: Any) -> None:
        figures = module.measure(**options)
        print(json.dumps(figures, indent=2) if as_json else "\n".join(_lines(figures)))

    own = inspect.signature(module.measure, eval_str=True)
    signature = own.replace(parameters=[*own.parameters.values(), _JSON_OPTION])
    report.__dict__["__signature__"] = signature
    report.__annotations__ = {name: p.annotation for name, p in signature.parameters.items()}
    return single(report)


app = group_of(benchmarks, _load, "Run a benchmark and print its figures.")
