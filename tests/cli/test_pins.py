"""constraints.txt pins everything that pyproject.toml asks for."""

import re
import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


def test_every_dependency_has_an_exact_pin_and_no_address(pytestconfig):
    root = pytestconfig.rootpath
    lines = [line for line in (root / "constraints.txt").read_text().splitlines() if line[0] != "#"]
    project = tomllib.loads((root / "pyproject.toml").read_text())["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["dev"]

    assert [line for line in lines if not re.fullmatch(r"[\w.-]+==[\w.]+", line)] == []
    pinned = {canonicalize_name(Requirement(line).name) for line in lines}
    assert {canonicalize_name(Requirement(line).name) for line in wanted} <= pinned
