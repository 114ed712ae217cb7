"""Scripts in a running game, seen from GDScript and from Python."""

import re
from pathlib import Path

import pytest

CHECKS = re.findall(
    r"def (check_\w+)",
    Path(__file__).with_name("scripts").joinpath("from_python.py").read_text("utf-8"),
)


@pytest.fixture(scope="module")
def facts(new_sandbox):
    # The user's own Python settings must not reach the game's.
    return new_sandbox().play("from_gdscript.gd", PYTHONHOME="/nowhere").clean().facts


@pytest.fixture(scope="module")
def outcomes(new_sandbox):
    return new_sandbox().play("from_python.py").clean().facts


@pytest.mark.parametrize("check", [*CHECKS, "deferred"])
def test_from_python(outcomes, check):
    assert outcomes[check] == "ok", outcomes[check]


def test_every_variant_type_comes_back_unchanged(facts):
    assert facts["samples"] > 70
    assert facts["changed"] == []


def test_values_arrive_as_python_types(facts):
    assert facts["types"] == [
        "dict",
        "list",
        "bytes",
        "StringName",
        "NodePath",
        "Vector2i",
        "Node",
        "Subject",
    ]


def test_virtuals_are_called_in_order(facts):
    assert facts["calls"] == [
        "_init",
        "_enter_tree",
        "_ready",
        "_process float",
        "_input InputEventAction ui_accept",
        "paused",
    ]


def test_default_and_variadic_arguments(facts):
    assert facts["greetings"] == ["hello world!", "hello you!", "hello you?"]
    assert facts["total"] == 6


def test_properties_are_public_and_underscored_attributes_are_not(facts):
    assert (facts["answer"], facts["secret"]) == (42, None)


def test_signals_carry_their_arguments(facts):
    assert facts["heard"] == [[2, {"rank": 13, "cards": ["KH", None], "by": "seat 2"}], "greeted"]
    assert facts["arguments"] == [["seat", 2], ["claim", 27]]


def test_exports_have_defaults_and_are_packed_when_changed(facts):
    assert facts["defaults"] == [2.0, [1], "(1.0, 2.0)", None]
    assert facts["packed"] == [True, 7.0, [4, 5], [1]]
    assert facts["stored"] == 3  # the script, speed and items


def test_methods_are_listed(facts):
    assert {"echo", "greet", "add_child"} <= set(facts["methods"])
    assert facts["has"] == [True, False]
