"""The parts that need no engine: the codec, the reader, indentation and the value types."""

import ntpath
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pythonscript import codec, tracebacks
from pythonscript.indentation import with_spaces
from pythonscript.reader import read_outline
from pythonscript.values import Color, Vector2, Vector2i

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


def test_indentation_becomes_spaces_except_in_strings():
    assert (
        with_spaces('if a:\n\tb = """\n\tc"""\t# d\n\t  (\n', 4)
        == 'if a:\n    b = """\n\tc"""\t# d\n      (\n'
    )


def test_vectors_do_arithmetic_and_cannot_be_changed():
    assert 2 * Vector2(1, 2) - Vector2(1, 1) == -Vector2(-1, -3)
    assert repr(Vector2i(1, 2) + Vector2i(1, 1)) == "Vector2i(x=2, y=3)"
    assert repr(Vector2i(1, 2) / 2) == "Vector2(x=0.5, y=1.0)"
    with pytest.raises(AttributeError):
        Vector2().x = 1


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
