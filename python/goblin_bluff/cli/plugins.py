"""Typer groups whose commands are the modules of a package, imported only when used."""

import importlib
import pkgutil
from collections.abc import Callable, Iterator, Mapping
from types import ModuleType
from typing import Any

import typer
from typer.core import TyperGroup

Loader = Callable[[ModuleType], typer.Typer]


def single(function: Callable[..., object]) -> typer.Typer:
    """A typer application that consists of one function."""
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command()(function)
    return app


def load_command(module: ModuleType) -> typer.Typer:
    """A module's group `app`, or else its function `command`."""
    group: typer.Typer | None = getattr(module, "app", None)
    return group or single(module.command)


class _Commands(Mapping[str, Any]):
    """A package's modules by command name. Listing the names imports none of them."""

    def __init__(self, package: ModuleType, load: Loader) -> None:
        self._load = load
        self._modules = {
            found.name.replace("_", "-"): f"{package.__name__}.{found.name}"
            for found in pkgutil.iter_modules(package.__path__)
            if not found.name.startswith("_")
        }

    def __getitem__(self, name: str) -> Any:
        module = importlib.import_module(self._modules[name])
        command = typer.main.get_command(self._load(module))
        command.name = name
        command.short_help = command.help  # Or a list of commands would cut it off mid-sentence.
        return command

    def __iter__(self) -> Iterator[str]:
        return iter(self._modules)

    def __len__(self) -> int:
        return len(self._modules)


def group_of(package: ModuleType, load: Loader, about: str) -> typer.Typer:
    """A typer application with a command for each public module of `package`, made by `load`."""

    class PackageGroup(TyperGroup):
        def __init__(self, **settings: Any) -> None:
            settings["commands"] = _Commands(package, load)
            super().__init__(**settings)

    return typer.Typer(
        cls=PackageGroup,
        help=about,
        callback=lambda: None,  # Without one, typer sees no commands and refuses to make a group.
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
