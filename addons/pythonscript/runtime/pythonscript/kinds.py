"""The engine's Variant types by number, as plain ints because the hot paths compare them."""

NIL, BOOL, INT, FLOAT, STRING = range(5)
VECTOR2, VECTOR2I, RECT2, RECT2I, VECTOR3, VECTOR3I, TRANSFORM2D, VECTOR4, VECTOR4I = range(5, 14)
COLOR, STRING_NAME, NODE_PATH, RID, OBJECT, CALLABLE, SIGNAL, DICTIONARY, ARRAY = range(20, 29)
BYTES, INT32S, INT64S, FLOAT32S, FLOAT64S, STRINGS, VECTOR2S, VECTOR3S, COLORS = range(29, 38)
VECTOR4S = 38

NAMES = (  # noqa: SIM905
    "Nil bool int float String Vector2 Vector2i Rect2 Rect2i Vector3 Vector3i Transform2D Vector4 "
    "Vector4i Plane Quaternion AABB Basis Transform3D Projection Color StringName NodePath RID "
    "Object Callable Signal Dictionary Array PackedByteArray PackedInt32Array PackedInt64Array "
    "PackedFloat32Array PackedFloat64Array PackedStringArray PackedVector2Array PackedVector3Array "
    "PackedColorArray PackedVector4Array"
).split()

BY_NAME = {name: kind for kind, name in enumerate(NAMES)} | {
    "str": STRING,
    "bytes": BYTES,
    "dict": DICTIONARY,
    "list": ARRAY,
    "tuple": ARRAY,
}
"""Each type under the engine's name for it and under Python's."""
