"""Exceptions, leaks and quitting."""

import signal
import sys

import pytest


@pytest.fixture(scope="module")
def faults(new_sandbox):
    sandbox = new_sandbox()
    head = "from godot import Node, exposed\n@exposed\nclass A(Node):\n  def alive(self): pass\n"
    sandbox.write("unparsable.py", head + "  def (\n")
    sandbox.write("failing_import.py", head + "import no_such_module\n")
    sandbox.write("failing_init.py", head + "  def __init__(self): raise OSError('no')\n")
    sandbox.write("library/mixin.py", "import godot\nclass Mixin:\n  rang = godot.signal()\n")
    sandbox.write("inherits.py", "from mixin import *\n" + head.replace("(Node)", "(Mixin, Node)"))
    sandbox.write("windows.py", "\ufeff" + head.replace("\n", "\r\n"))
    return sandbox.play("faults.gd")


@pytest.mark.parametrize(
    ("message", "place"),
    [
        ("KeyError: 'in _ready'", "_ready (res://faulty.py:7)"),
        ("ZeroDivisionError", "_divide (res://faulty.py:13)"),
        ("TypeError: Godot has no type for a Python set", "unconvertible (res://faulty.py:15)"),
        ("SystemExit: 3", "leave (res://faulty.py:19)"),
        ("no attribute 'no_such_method'", "misuse (res://faulty.py:22)"),
        ("SyntaxError", "(res://unparsable.py:5)"),
        ("No module named 'no_such_module'", "(res://failing_import.py:5)"),
        ("OSError: no", "(res://failing_init.py:5)"),
        ("declare rang in this file", "(res://inherits.py:1)"),
        ("faulty.py extends Node, so it cannot be put on <RefCounted", ""),
        ("Method expected 1 argument(s), but called with 0", ""),
    ],
)
def test_a_failure_is_reported_with_file_and_line(faults, message, place):
    assert any(message in entry and place in entry for entry in faults.log.split("ERROR:")), (
        faults.log
    )


def test_the_engine_lives_on(faults):
    assert faults.facts == {"results": [None] * 4 + [False] * 4 + [True], "alive": "yes"}
    assert faults.code == 0
    assert faults.log.count("ERROR:") == 11, faults.log


def test_nothing_leaks_over_100_000_calls_and_signals(sandbox):
    growth = sandbox.play("endurance.gd").clean().facts
    assert (growth["heard"], growth["objects"]) == (100_000, 0)
    # The rarest operations run 1,000 times, so a leak of one block in any of them would show.
    assert growth["python_blocks"] < 500
    assert growth["engine_bytes"] < 4000


def test_quitting_is_clean_whatever_python_is_doing(sandbox):
    log = sandbox.play("leaving.py", "--verbose").clean().log
    assert "loaded on a thread: True" in log
    assert log.index("heard the thread") < log.index("thread finished") < log.index("atexit ran")
    assert "Orphan StringName" not in log, log


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends no process by a signal")
def test_ctrl_c_ends_the_engine_as_it_would_without_python(sandbox):
    # A suite that runs in the background ignores the signal, and the engine would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        run = sandbox.play("interrupted.py")
    finally:
        signal.signal(signal.SIGINT, before)
    assert (run.code, run.complaints) == (-signal.SIGINT, [])


def test_under_the_debugger_print_goes_to_the_engines_log(sandbox):
    sandbox.play("leaving.py", "--debug", "--log-file", sandbox.root / "engine.log").clean()
    assert "heard the thread" in sandbox.read("engine.log")
