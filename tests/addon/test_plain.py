"""The parts that need no engine: the codec, the reader, indentation and the value types."""

import ntpath
import pickle
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pythonscript import codec, tracebacks
from pythonscript.geometry import Basis, Color, Vector2
from pythonscript.indentation import with_spaces
from pythonscript.reader import read_outline

TEXT = st.text("aZ \né€👑")  # one to four bytes each, to try every padding
PLAIN = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**63 - 1)
    | st.floats(allow_nan=False)
    | TEXT
    | st.binary(),
    lambda inner: st.lists(inner) | st.dictionaries(TEXT | st.integers(0, 9), inner),
    max_leaves=10,
)


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(PLAIN)
def test_plain_data_survives_the_codec(value):
    assert repr(codec.decode(codec.encode(value))) == repr(value)


def test_the_reader_follows_aliases_constants_and_bases_in_the_file():
    outline = read_outline(
        """
import godot
from godot import Control as Widget, export as prop, KEY_A
SIZE = (1, -2)
class Base(Widget):
    gone = godot.signal()
    moved = godot.signal("how", to=dict[str, int], maybe=int | None)
@godot.exposed
class Panel(Base):
    gone = None
    spot: object = prop(godot.Vector2, default=SIZE)
    tints = prop(list[godot.Color], [godot.Color(1, a=0)], hint=KEY_A)
    def show(self, a, b=1, *rest): ...
    @property
    def hidden(self): ...
""",
        "panel.py",
        {"KEY_A": 65},
    )
    assert outline.base == "Control"
    assert {name: s.arguments for name, s in outline.signals.items()} == {
        "moved": {"how": "", "to": "dict", "maybe": ""}
    }
    assert type(outline.exports["spot"].default) is Vector2
    assert (outline.exports["tints"].default, outline.exports["tints"].hint) == (
        [Color(1, 0, 0, 0)],
        65,
    )
    assert outline.methods == {"show": (("a", "b"), 1, True, 13)}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("x = export(int, compute())", "neither a literal"),
        ("x = export(int, 'one')", "must be int"),
        ("x = export()", "cannot read"),
        ("x = export(int, LOOP)", "cannot read"),
        ("x = (", "never closed"),
    ],
)
def test_the_reader_names_the_line_it_cannot_read(body, message):
    with pytest.raises(SyntaxError, match=message) as caught:
        read_outline(f"LOOP = LOOP\n@exposed\nclass A:\n    {body}\n", "a.py", {})
    assert caught.value.lineno == 4


def test_the_reader_follows_bases_into_other_scripts():
    head = "from godot import *\n"
    files = {
        "res://actor.py": head + "@exposed\nclass Actor(Area2D):\n  hit = signal()",
        "res://foes/foe.py": head + "import actor as a\n@exposed\nclass Foe(a.Actor):\n"
        "  @export\n  @property\n  def hp(self) -> int: ...\n  @hp.setter\n  def hp(self, v): ...",
        "res://foes/boss.py": head + "from .foe import Foe\n@exposed\nclass Boss(Foe):\n"
        "  @export(float, -PI / 2)\n  @property\n  def turn(self): ...",
        "res://loop.py": "from loop import Loop as Base\n@exposed\nclass Loop(Base): ...",
    }

    def read(path):
        return read_outline(files[path], path, {"PI": 3.0}, files.get)

    boss = read("res://foes/boss.py")
    assert (boss.base, boss.base_script) == ("Area2D", "res://foes/foe.py")
    assert (list(boss.signals), boss.methods) == (["hit"], {})
    assert {name: each.default for name, each in boss.exports.items()} == {"hp": 0, "turn": -1.5}
    with pytest.raises(SyntaxError, match="extends itself"):
        read("res://loop.py")


def test_indentation_becomes_spaces_except_in_strings():
    assert (
        with_spaces('if a:\n\tb = """\n\tc"""\t# d\n\t  (\n', 4)
        == 'if a:\n    b = """\n\tc"""\t# d\n      (\n'
    )


def test_values_keep_their_components_outside_the_engine():
    """A process pool's workers have no engine."""
    turned = Basis(y=(0, 0, 1), z=(0, -1, 0))
    assert pickle.loads(pickle.dumps(turned)) == codec.decode(codec.encode(turned)) == turned
    with pytest.raises(RuntimeError, match="outside Godot"):
        turned * turned


def test_the_addons_frames_are_known_whatever_the_slashes(monkeypatch):
    runtime = "C:/Game/bin/../runtime"
    monkeypatch.setattr(tracebacks, "os", SimpleNamespace(path=ntpath))
    monkeypatch.setattr(tracebacks, "__file__", runtime + r"\pythonscript\tracebacks.py")
    assert tracebacks._is_ours(runtime + r"\godot\__init__.py")
    assert tracebacks._is_ours(r"c:\game\runtime\pythonscript\objects.py")
    assert not tracebacks._is_ours("C:/Game/runtime_tools/mine.py")
    assert not tracebacks._is_ours("res://lamp.py")


def test_outside_the_engine_godot_says_why_it_cannot_be_imported():
    with pytest.raises(ImportError, match="only by a script that Godot runs"):
        import godot  # noqa: F401
