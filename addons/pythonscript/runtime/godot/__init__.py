"""What a node script imports.

    from godot import Node, export, exposed, signal

    @exposed
    class Lamp(Node):
        watts = export(int, 40)
        switched = signal(on=bool)

Besides the names listed here, every engine class, singleton, global function, enum and constant
can be imported: `from godot import Timer, OS, lerp, KEY_SPACE`. The build step writes type stubs
for them all; without those, a type checker sees them as `Any`.
"""

import sys
from typing import Any

from pythonscript import namespace
from pythonscript.containers import (
    Array,
    Dictionary,
    NodePath,
    PackedByteArray,
    PackedColorArray,
    PackedFloat32Array,
    PackedFloat64Array,
    PackedInt32Array,
    PackedInt64Array,
    PackedStringArray,
    PackedVector2Array,
    PackedVector3Array,
    PackedVector4Array,
    String,
    StringName,
)
from pythonscript.declarations import export, exposed, signal
from pythonscript.geometry import (
    AABB,
    Basis,
    Color,
    Plane,
    Projection,
    Quaternion,
    Rect2,
    Rect2i,
    Transform2D,
    Transform3D,
    Vector2,
    Vector2i,
    Vector3,
    Vector3i,
    Vector4,
    Vector4i,
)
from pythonscript.handles import RID, Callable, Signal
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

GDString = String
"""godot-python's name for it."""

__all__ = [
    "AABB",
    "RID",
    "Array",
    "Basis",
    "Callable",
    "CanvasItem",
    "Color",
    "Control",
    "Dictionary",
    "GDString",
    "Node",
    "Node2D",
    "Node3D",
    "NodePath",
    "Object",
    "PackedByteArray",
    "PackedColorArray",
    "PackedFloat32Array",
    "PackedFloat64Array",
    "PackedInt32Array",
    "PackedInt64Array",
    "PackedStringArray",
    "PackedVector2Array",
    "PackedVector3Array",
    "PackedVector4Array",
    "Plane",
    "Projection",
    "Quaternion",
    "Rect2",
    "Rect2i",
    "RefCounted",
    "Resource",
    "Signal",
    "String",
    "StringName",
    "Transform2D",
    "Transform3D",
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
_LISTED = globals().pop("__all__")  # `import *` then asks `__getattr__`, which knows the rest too


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return [*_LISTED, *namespace.for_star_import(sys._getframe(1).f_globals)]
    return globals().setdefault(name, namespace.find(name))


def __dir__() -> list[str]:
    return sorted({*_LISTED, *namespace.names()})
