"""Scripts in a running game, seen from GDScript and from Python."""

import re
from pathlib import Path

import pytest


def checks_in(script):
    source = Path(__file__).with_name("scripts").joinpath(script).read_text("utf-8")
    return re.findall(r"def (check_\w+)", source)


@pytest.fixture(scope="module")
def facts(new_sandbox):
    # The user's own Python settings must not reach the game's.
    return new_sandbox().play("from_gdscript.gd", PYTHONHOME="/nowhere").clean().facts


@pytest.fixture(scope="module")
def outcomes(new_sandbox):
    return new_sandbox().play("from_python.py").clean().facts


@pytest.mark.parametrize("check", [*checks_in("from_python.py"), "deferred"])
def test_from_python(outcomes, check):
    assert outcomes[check] == "ok", outcomes[check]


@pytest.fixture(scope="module")
def language(new_sandbox):
    return new_sandbox().play("like_gdscript.py").clean().facts


@pytest.mark.parametrize("check", checks_in("like_gdscript.py"))
def test_python_means_what_gdscript_does(language, check):
    assert language[check] == "ok", language[check]


def test_gdscript_creates_a_script_that_extends_another(facts):
    assert facts["boss"] == ["Grub", 30, True, False, "res://actors/enemy.py", "<Grub>"]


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
