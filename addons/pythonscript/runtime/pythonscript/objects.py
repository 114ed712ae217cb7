"""Engine objects and classes as Python ones. What a class offers is asked of ClassDB, once."""

import sys
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any, ClassVar

from pythonscript import kinds, signatures, threads, variants
from pythonscript.handles import Held
from pythonscript.native import Pointer, ffi, gd, identifier, string_name

_REF_COUNTED = 1 << 63  # the bit of an instance id that says so
_object_to_variant = gd.get_variant_from_type_constructor(kinds.OBJECT)
_destroy_name = gd.variant_get_ptr_destructor(kinds.STRING_NAME)
_classes: dict[str, "EngineClass"] = {}

scripted: dict[int, "Object"] = {}
"""The `self` of every living object that has a Python script, by instance id."""


def _write(variant: Pointer, value: "Object") -> None:
    _object_to_variant(variant, ffi.new("void**", pointer_of(value)))


class EngineClass(type):
    """Gives a class the engine's constructor, constants and static methods."""

    _engine_class: str

    def __init__(cls, name: str, *rest: Any) -> None:
        super().__init__(name, *rest)
        if cls.__module__ == __name__:
            cls._engine_class = name
            _classes[name] = cls
            variants.writers[cls] = _write

    def __call__(cls, /, *arguments: Any, **keywords: Any) -> Any:
        if not class_db.can_instantiate(cls._engine_class):
            raise TypeError(f"Godot does not let a {cls._engine_class} be created directly")
        if is_engine_class(cls):
            if arguments or keywords:
                raise TypeError(f"{cls.__name__}() takes no arguments")
            return class_db.instantiate(cls._engine_class)
        if not script_path(cls) or "_exposed" not in vars(cls):
            raise TypeError(f"{cls.__name__} is not the class of a script that Godot loaded")
        script = singleton("ResourceLoader").load(script_path(cls))
        return instantiate(cls, script, arguments, keywords)

    def new(cls, /, *arguments: Any, **keywords: Any) -> Any:
        """Create an object, as calling the class does. Arguments go to a script's `__init__`."""
        return cls(*arguments, **keywords)

    def __getattr__(cls, name: str) -> Any:
        if not name.startswith("_"):
            if class_db.class_has_integer_constant(cls._engine_class, name):
                return class_db.class_get_integer_constant(cls._engine_class, name)
            if _has_method(cls._engine_class, name):
                return partial(_call_static, cls, name)
            if class_db.class_has_enum(cls._engine_class, name):
                enums = (signatures.enum(f"{owner}.{name}") for owner in _lineage(cls))
                if enum := next(filter(None, enums), None):
                    return enum
        raise AttributeError(f"class {cls.__name__} has no attribute {name!r}")


def _lineage(cls: type) -> Iterator[str]:
    return (base.__name__ for base in cls.__mro__ if is_engine_class(base))


def _call_static(cls: Any, name: str, /, *arguments: object, **keywords: object) -> Any:
    arguments = signatures.arrange(_lineage(cls), name, arguments, keywords)
    return class_db.class_call_static(cls._engine_class, name, *arguments)


class Object(metaclass=EngineClass):
    """An engine object, with its methods, properties, signals and constants as attributes."""

    __slots__ = ("__dict__", "__weakref__", "_id", "_reference")
    _engine_class: ClassVar[str]
    _id: int

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name in Object.__slots__:
            raise AttributeError(name)
        if _has_method(self._engine_class, name):
            return Method(self, name)
        if any(name in vars(cls) for cls in type(self).__mro__):
            # A property raised AttributeError. The engine would only ask the script for it again.
            return object.__getattribute__(self, name)
        if name[0].isupper() and hasattr(type(self), name):  # an enum, asked of a singleton
            return getattr(type(self), name)
        return variants.get_member(self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        if is_engine_class(type(self)) or name in _properties(self._engine_class):
            variants.set_member(self, name, value)
        else:
            object.__setattr__(self, name, value)

    def __eq__(self, other: object) -> bool:
        return self._id == other._id if isinstance(other, Object) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._id)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}#{self._id}>"

    def call_deferred(self, method: str, *arguments: object) -> None:
        """Call a method later in this frame, if the object still lives. Any thread may do this."""
        if threads.may_call_engine():
            variants.call(self, "call_deferred", method, *arguments)
        else:
            threads.defer(lambda: is_instance_valid(self) and getattr(self, method)(*arguments))

    def emit_signal(self, name: str, *arguments: object) -> None:
        """Call everything connected to a signal."""
        variants.call(self, "emit_signal", name, *arguments)

    def free(self) -> None:
        """Destroy the object now. For a node, `queue_free()` is safer."""
        if self._id & _REF_COUNTED:
            raise TypeError("a RefCounted is freed with its last reference, not by free()")
        variants.call(self, "free")


# The classes that scripts usually extend are spelled out, so that type checkers know them.
class RefCounted(Object):
    """An object that lives as long as something refers to it."""


class Resource(RefCounted):
    """Data that can be saved and loaded."""


class Node(Object):
    """A part of a scene."""


class CanvasItem(Node):
    """A node that draws in 2D."""


class Node2D(CanvasItem):
    """A node with a 2D transform."""


class Control(CanvasItem):
    """A node of a user interface."""


class Node3D(Node):
    """A node with a 3D transform."""


class Method:
    """An engine method bound to its object."""

    __slots__ = ("name", "owner")

    def __init__(self, owner: Object, name: str) -> None:
        self.owner, self.name = owner, name

    def __call__(self, /, *arguments: object, **keywords: object) -> Any:
        if keywords:
            arguments = signatures.arrange(
                _lineage(type(self.owner)), self.name, arguments, keywords
            )
        return variants.call(self.owner, self.name, *arguments)


def is_engine_class(cls: type) -> bool:
    """Whether a class mirrors one of the engine's, as against being a script's."""
    return cls.__module__ == __name__


def script_path(cls: type) -> str:
    """Return the engine's path of the script that defines a class, or "" if none does."""
    path = getattr(sys.modules.get(cls.__module__), "__file__", None) or ""
    return path if path.startswith(("res://", "user://")) else ""


def is_instance_valid(value: object) -> bool:
    """Whether this is an engine object that has not been freed."""
    threads.require_engine_thread()
    return isinstance(value, Object) and bool(gd.object_get_instance_from_id(value._id))


def engine_class(name: str) -> Any:
    """Return the Python mirror of a class in ClassDB."""
    if name not in _classes:
        parent = engine_class(str(variants.call(class_db, "get_parent_class", name)))
        EngineClass(name, (parent,), {"__module__": __name__})
    return _classes[name]


def singleton(name: str) -> Object:
    """Return one of the engine's singletons."""
    return from_pointer(gd.global_get_singleton(string_name(name)))


def attach(cls: Any, instance_id: int, reference: Held | None = None) -> Object:
    """Make a Python object stand for an engine object, without running `__init__`."""
    self: Object = object.__new__(cls)
    object.__setattr__(self, "_id", instance_id)
    object.__setattr__(self, "_reference", reference)
    return self


def initialise(cls: Any, owner: Object, /, *arguments: Any, **keywords: Any) -> Object:
    """Make the `self` of a script that is about to be put on `owner`, and run its `__init__`."""
    self = scripted[owner._id] = attach(cls, owner._id)
    try:
        cls.__init__(self, *arguments, **keywords)
    except BaseException:
        del scripted[owner._id]
        raise
    return self


def instantiate(
    cls: Any, script: Object, arguments: Sequence[Any], keywords: dict[str, Any]
) -> Any:
    """Create an object that runs a script, whose class is `cls`."""
    owner = class_db.instantiate(cls._engine_class)
    try:
        initialise(cls, owner, *arguments, **keywords)
    except BaseException:
        if not owner._id & _REF_COUNTED:
            owner.free()
        raise
    owner.set_script(script)
    return from_id(owner._id)


def pointer_of(value: Object) -> Pointer:
    """Return the address of an object that must still be alive."""
    pointer = gd.object_get_instance_from_id(value._id)
    if not pointer:
        raise ReferenceError(f"{value!r} has been freed")
    return pointer


def from_pointer(pointer: Pointer) -> Object:
    """Return the Python object for a living engine object."""
    instance_id = gd.object_get_instance_id(pointer)
    own = scripted.get(instance_id)
    if not instance_id & _REF_COUNTED:
        return attach(_class_of(pointer), instance_id) if own is None else own
    with variants.Temporaries(None) as (variant,):
        _object_to_variant(variant, ffi.new("void**", pointer))
        reference = Held(variant)
    if own is None:
        return attach(_class_of(pointer), instance_id, reference)
    # A script's `self` holds no reference, or it could never die. Others get a twin that does.
    twin = attach(type(own), instance_id, reference)
    object.__setattr__(twin, "__dict__", vars(own))
    return twin


def from_id(instance_id: int) -> Object | None:
    """Return the object with this instance id, unless it has been freed."""
    pointer = gd.object_get_instance_from_id(instance_id)
    return from_pointer(pointer) if pointer else None


def _class_of(pointer: Pointer) -> Any:
    name = ffi.new("void**")
    gd.object_get_class_name(pointer, gd.library, name)
    text = identifier(name)
    _destroy_name(name)
    return engine_class(text)


@cache
def _has_method(class_name: str, name: str) -> bool:
    return bool(variants.call(class_db, "class_has_method", class_name, name))


@cache
def _properties(class_name: str) -> frozenset[str]:
    return frozenset(entry["name"] for entry in class_db.class_get_property_list(class_name))


def prepare_script_class(cls: type[Object]) -> None:
    """Ask the engine now what a script's class needs, so that its threads can set attributes."""
    _properties(cls._engine_class)
    variants.writers[cls] = _write


variants.readers[kinds.OBJECT] = lambda variant: from_id(gd.variant_get_object_instance_id(variant))
class_db = attach(
    EngineClass("ClassDB", (Object,), {"__module__": __name__}),
    gd.object_get_instance_id(gd.global_get_singleton(string_name("ClassDB"))),
)
