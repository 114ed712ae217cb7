"""The constructors, constants and methods of the value types, as the engine's API lists them."""

from collections.abc import Callable, Iterable
from typing import Any

from pythonscript import containers, handles, kinds, operators, signatures, values, variants
from pythonscript.native import api, ffi, gd, string_name


def install() -> None:
    """Let the value types, which know nothing of the engine, reach it."""
    values.engine.construct = _construct
    values.engine.evaluate = operators.evaluate
    values.engine.with_member = _with_member
    values.engine.add_member = _add_member
    values.engine.member_names = _member_names


def _builtin(cls: type) -> type | None:
    """Return the class that mirrors an engine type, which a script may have subclassed."""
    ours = (base for base in cls.__mro__ if base.__module__.startswith("pythonscript."))
    return next((base for base in ours if base.__name__ in api.MEMBERS), None)


def _construct(cls: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    name = (_builtin(cls) or cls).__name__
    if keywords:
        arguments = signatures.arrange_constructor(name, arguments, keywords)
    with variants.Temporaries(None) as (variant,):
        variants.construct(variant, kinds.BY_NAME[name], *arguments)
        return variants.read(variant)


def _with_member(value: Any, name: str, part: Any) -> Any:
    """Set a derived member, such as a Color's hue, on a copy."""
    accepted = ffi.new("uint8_t*")
    with variants.Temporaries(value, part) as (copy, argument):
        gd.variant_set_named(copy, string_name(name), argument, accepted)
        if not accepted[0]:
            raise TypeError(f"a {type(value).__name__} has no component {name} that takes {part!r}")
        return variants.read(copy)


def _member_names(cls: type) -> Iterable[str]:
    builtin = _builtin(cls)
    return " ".join(api.MEMBERS[builtin.__name__].values()).split() if builtin else ()


def _add_member(cls: type, name: str) -> bool:
    if builtin := _builtin(cls):
        for role, names in api.MEMBERS[builtin.__name__].items():
            if name in names.split():
                setattr(builtin, name, _MAKERS[role](builtin.__name__, name))
                return True
    return False


def _constant(owner: str, name: str) -> Any:
    variant = ffi.new("Variant*")
    gd.variant_get_constant_value(kinds.BY_NAME[owner], string_name(name), variant)
    value = variants.read(variant)
    variants.clear(variant)
    return value


def _enum(owner: str, name: str) -> Any:
    return signatures.enum(f"{owner}.{name}")


def _enum_value(owner: str, name: str) -> int:
    enums = (_enum(owner, each) for each in api.MEMBERS[owner]["enum"].split())
    return next(int(enum[name]) for enum in enums if name in enum.__members__)


def _member(_owner: str, name: str) -> property:
    return property(lambda self: variants.get_member(self, name))


def _static(owner: str, name: str) -> Any:
    def call(*arguments: Any, **keywords: Any) -> Any:
        arguments = signatures.arrange([owner], name, arguments, keywords)
        return variants.call_static(kinds.BY_NAME[owner], name, *arguments)

    return staticmethod(call)


def _method(owner: str, name: str) -> Callable[..., Any]:
    def call(self: Any, /, *arguments: Any, **keywords: Any) -> Any:
        result = variants.call(self, name, *signatures.arrange([owner], name, arguments, keywords))
        # A copy or a slice keeps the engine's methods, so that calls can be chained.
        return containers.TYPES[owner](result) if type(result) is _PLAIN.get(owner) else result

    return call


def _mutator(owner: str, name: str) -> Callable[..., Any]:
    def call(self: Any, /, *arguments: Any, **keywords: Any) -> Any:
        arguments = signatures.arrange([owner], name, arguments, keywords)
        with variants.Temporaries(self) as (copy,):
            result = variants.call(handles.Handle.hold(copy), name, *arguments)
            changed = variants.read(copy)
        self.clear()
        (self.update if isinstance(self, dict) else self.extend)(changed)
        return result

    return call


_PLAIN = {"String": str, "Array": list, "Dictionary": dict, "PackedByteArray": bytes}
_MAKERS: dict[str, Callable[[str, str], Any]] = {
    "constant": _constant,
    "enum": _enum,
    "enum_value": _enum_value,
    "member": _member,
    "static": _static,
    "method": _method,
    "mutator": _mutator,
}
