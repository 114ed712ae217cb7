from tests.cli.conftest import bare_machine, cli, releases

__all__ = ["bare_machine", "cli", "releases"]
