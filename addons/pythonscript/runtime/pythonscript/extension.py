"""Registers a Python class as an engine class that implements its base's virtual methods."""

from functools import partial
from typing import Any, ClassVar, Self

from pythonscript import kinds, objects, variants
from pythonscript.native import Pointer, api, callback, ffi, gd, identifier, string_name

_POSTINITIALIZE = 0
_notification = gd.classdb_get_method_bind(
    string_name("Object"), string_name("notification"), api.HASHES["notification"]
)
_instances: dict[Pointer, "Extension"] = {}


class Extension:
    """The Python half of such an object. A required virtual that it lacks answers with a zero."""

    extends: ClassVar[str]
    native_virtuals: ClassVar[dict[str, Pointer]] = {}
    engine_methods: ClassVar[tuple[str, ...]] = ()
    """Methods of its own that GDScript may call, with any arguments."""

    def __init__(self, pointer: Pointer) -> None:
        self.pointer = pointer

    @property
    def object(self) -> objects.Object:
        """The engine's half. Holding it keeps a RefCounted alive."""
        return objects.from_pointer(self.pointer)

    @classmethod
    def create(cls) -> tuple[objects.Object, Self]:
        """Make an object and return both its halves."""
        created = objects.from_pointer(cls.construct())
        return created, cls.behind(created)

    @classmethod
    def construct(cls, notify: bool = True) -> Pointer:
        """Make an object that nothing refers to yet. Some of the engine's callers notify it."""
        pointer = gd.classdb_construct_object2(string_name(cls.extends))
        _instances[pointer] = cls(pointer)
        gd.object_set_instance(pointer, string_name(cls.__name__), pointer)
        if notify:  # not through a Variant, which would free a RefCounted when it let go
            arguments = [ffi.new("int64_t*", _POSTINITIALIZE), ffi.new("uint8_t*", False)]
            gd.object_method_bind_ptrcall(_notification, pointer, arguments, ffi.NULL)
        return pointer

    @classmethod
    def behind(cls, value: objects.Object) -> Self:
        """Return the Python half of an object of this class."""
        instance = _instances[objects.pointer_of(value)]
        assert isinstance(instance, cls)
        return instance

    @classmethod
    def living(cls) -> list[Self]:
        """Return all objects of this class."""
        return [instance for instance in _instances.values() if isinstance(instance, cls)]

    @classmethod
    def register(cls) -> None:
        """Add the class to ClassDB."""
        info = ffi.new("GDExtensionClassCreationInfo5*")
        info.is_exposed = True
        info.create_instance_func = callback(
            "GDExtensionClassCreateInstance2", lambda _data, notify: cls.construct(notify)
        )
        info.free_instance_func = callback("GDExtensionClassFreeInstance", _free)
        info.get_virtual_func = callback("GDExtensionClassGetVirtual2", partial(_find, cls, {}))
        names = string_name(cls.__name__), string_name(cls.extends)
        gd.classdb_register_extension_class5(gd.library, *names, info)
        for name in cls.engine_methods:
            method = ffi.new("GDExtensionClassMethodInfo*")
            method.name = string_name(name)
            method.method_flags = api.CONSTANTS["METHOD_FLAG_VARARG"]
            method.call_func = callback("GDExtensionClassMethodCall", partial(_call_own, name))
            gd.classdb_register_extension_class_method(gd.library, names[0], method)

    @classmethod
    def unregister(cls) -> None:
        """Take the class out of ClassDB, unless the engine still has objects that need it."""
        if not cls.living():
            gd.classdb_unregister_extension_class(gd.library, string_name(cls.__name__))


def _free(_class_data: Pointer, pointer: Pointer) -> None:
    del _instances[pointer]


def _call_own(
    name: str,
    _data: Pointer,
    pointer: Pointer,
    arguments: Pointer,
    count: int,
    result: Pointer,
    error: Pointer,
) -> None:
    error.error = 0
    method = getattr(_instances[pointer], name)
    variants.write_result(result, method(*variants.read_all(arguments, count)))


def _find(
    cls: type[Extension], found: dict[str, Pointer], _data: Pointer, method: Pointer, _hash: int
) -> Pointer:
    name = identifier(method)
    if name in cls.native_virtuals:
        return cls.native_virtuals[name]
    if name not in found:
        required, parameters, returns = api.VIRTUALS[cls.extends].get(name, (False, (), ""))
        if not required and not hasattr(cls, name):
            return ffi.NULL
        call = partial(_call, getattr(cls, name, None), parameters, returns)
        found[name] = callback("GDExtensionClassCallVirtual", call)
    return found[name]


def _call(
    method: Any,
    parameters: tuple[str, ...],
    returns: str,
    pointer: Pointer,
    arguments: Pointer,
    out: Pointer,
) -> None:
    result = None
    try:
        if method:
            given = (_read(name, arguments[index]) for index, name in enumerate(parameters))
            result = method(_instances[pointer], *given)
    finally:  # the engine leaves numbers and pointers uninitialised, so something must be written
        if returns:
            _write(returns, out, result)


def _read(type_name: str, pointer: Pointer) -> Any:
    if type_name == "Variant":
        return variants.read(ffi.cast("Variant*", pointer))
    if type_name == "pointer":
        return ffi.cast("void**", pointer)[0]
    kind = kinds.BY_NAME.get(type_name, kinds.OBJECT)
    with variants.Temporaries(None) as (variant,):
        gd.get_variant_from_type_constructor(kind)(variant, pointer)
        return variants.read(variant)


def _write(type_name: str, out: Pointer, value: Any) -> None:
    if type_name == "bool":
        ffi.cast("uint8_t*", out)[0] = bool(value)
    elif type_name == "int":
        ffi.cast("int64_t*", out)[0] = value or 0
    elif type_name in ("pointer", "Object"):
        ffi.cast("void**", out)[0] = value or ffi.NULL
    elif value is None:
        return
    elif type_name == "Variant":
        variants.write_result(out, value)
    elif type_name == "Ref":
        gd.ref_set_object(out, objects.pointer_of(value))
    else:
        kind = kinds.BY_NAME[type_name]
        with variants.Temporaries(value) as (variant,):
            gd.variant_get_ptr_destructor(kind)(out)  # the constructor assumes raw memory
            gd.get_variant_to_type_constructor(kind)(out, variant)
