"""The steps from a fresh clone or an installed wheel to a project that runs."""

from dataclasses import dataclass
from pathlib import Path

from goblin_bluff.toolchain.cache import locked
from goblin_bluff.toolchain.engine.obtain import obtain_engine
from goblin_bluff.toolchain.project.addon import build_addon
from goblin_bluff.toolchain.project.fonts import copy_fonts, missing_fonts
from goblin_bluff.toolchain.project.importing import import_assets, is_imported
from goblin_bluff.toolchain.project.location import IN_WHEEL, checkout, require_project
from goblin_bluff.toolchain.project.staging import staged


@dataclass(frozen=True)
class Project:
    """A Godot project that is ready to run, and the engine that it was made ready for."""

    root: Path
    engine: Path

    def command(self, *arguments: str | Path) -> list[str]:
        """The command line that runs the engine on this project."""
        return [str(part) for part in (self.engine, "--path", self.root, *arguments)]


def ready_project(engine: Path | None = None) -> Project:
    """Do whichever set-up steps are still to do. With none, this takes milliseconds."""
    require_project()
    engine = engine or obtain_engine()
    root = checkout() or staged(IN_WHEEL, engine)
    build_addon(root, engine)
    if missing_fonts(root) or not is_imported(root, engine):
        with locked(root / ".godot"):
            copy_fonts(root)
            if not is_imported(root, engine):
                import_assets(root, engine)
    return Project(root, engine)
