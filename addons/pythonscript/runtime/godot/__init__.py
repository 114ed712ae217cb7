"""What a node script imports.

    from godot import Node, export, exposed, signal

    @exposed
    class Lamp(Node):
        watts = export(int, 40)
        switched = signal(on=bool)

Besides the names listed here, every engine class, singleton and global constant can be imported:
`from godot import Timer, OS, KEY_SPACE`. Type checkers see those as `Any`.
"""

from typing import Any

from pythonscript import native, objects
from pythonscript.declarations import export, exposed, signal
from pythonscript.handles import Callable, Signal
from pythonscript.objects import (
    CanvasItem,
    Control,
    Node,
    Node2D,
    Node3D,
    Object,
    RefCounted,
    Resource,
    is_instance_valid,
)
from pythonscript.values import (
    Color,
    NodePath,
    PackedColorArray,
    PackedFloat32Array,
    PackedFloat64Array,
    PackedInt32Array,
    PackedInt64Array,
    PackedStringArray,
    PackedVector2Array,
    PackedVector3Array,
    PackedVector4Array,
    Rect2,
    Rect2i,
    StringName,
    Transform2D,
    Vector2,
    Vector2i,
    Vector3,
    Vector3i,
    Vector4,
    Vector4i,
)

__all__ = [
    "Callable",
    "CanvasItem",
    "Color",
    "Control",
    "Node",
    "Node2D",
    "Node3D",
    "NodePath",
    "Object",
    "PackedColorArray",
    "PackedFloat32Array",
    "PackedFloat64Array",
    "PackedInt32Array",
    "PackedInt64Array",
    "PackedStringArray",
    "PackedVector2Array",
    "PackedVector3Array",
    "PackedVector4Array",
    "Rect2",
    "Rect2i",
    "RefCounted",
    "Resource",
    "Signal",
    "StringName",
    "Transform2D",
    "Vector2",
    "Vector2i",
    "Vector3",
    "Vector3i",
    "Vector4",
    "Vector4i",
    "export",
    "exposed",
    "is_instance_valid",
    "signal",
]


def __getattr__(name: str) -> Any:
    if name in native.api.CONSTANTS:
        return native.api.CONSTANTS[name]
    if not name.startswith("_"):
        if objects.singleton("Engine").has_singleton(name):
            return globals().setdefault(name, objects.singleton(name))
        if objects.class_db.class_exists(name):
            return globals().setdefault(name, objects.engine_class(name))
    raise AttributeError(f"Godot has no class, singleton or constant named {name!r}")
