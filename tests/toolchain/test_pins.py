"""constraints.txt pins everything that pyproject.toml asks for."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run

PINS = [line for line in run.PINS.read_text().splitlines() if line[0] != "#"]


def test_every_pin_is_exact_and_has_no_address():
    exact = r'[\w.-]+==[\w.]+(; python_version (<|>=) "3\.\d+")?'

    assert [line for line in PINS if not re.fullmatch(exact, line)] == []


@pytest.mark.parametrize("minor", range(run.OLDEST_PYTHON[1], run.NEWEST_PINNED[1] + 1))
def test_every_dependency_has_one_pin_for_each_python(minor):
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text())["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["dev"]
    pinned = [
        canonicalize_name(pin.name)
        for pin in map(Requirement, PINS)
        if not pin.marker or pin.marker.evaluate({"python_version": f"3.{minor}"})
    ]

    assert len(pinned) == len(set(pinned))
    assert {canonicalize_name(Requirement(line).name) for line in wanted} <= set(pinned)
