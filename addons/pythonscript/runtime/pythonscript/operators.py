"""Arithmetic on values, done by the engine's own operators.

They are called on plain numbers and touch no object, so any thread may use them.
"""

from functools import cache
from typing import Any

from pythonscript import containers, geometry, kinds
from pythonscript.native import api, ffi, gd
from pythonscript.values import Value

_NUMBERED = {
    "+": "OP_ADD",
    "-": "OP_SUBTRACT",
    "*": "OP_MULTIPLY",
    "/": "OP_DIVIDE",
    "%": "OP_MODULE",
    "unary-": "OP_NEGATE",
    "unary+": "OP_POSITIVE",
}
_C_TYPES: dict[type, str] = {
    int: "int64_t",
    float: "double",
    type(None): "int64_t",
    **{cls: "int32_t" if "i" in cls._layout.format else "float" for cls in geometry.TYPES.values()},
}
"""What each operand is an array of."""
_SMALLEST = -(2**31)


def evaluate(symbol: str, left: Any, right: Any) -> Any:
    """Return `left symbol right`. A unary operator has None on its right."""
    found = _find(symbol, left.__class__, right.__class__)
    if found is None:
        return _evaluate_converted(symbol, left, right)
    operator, result, array = found
    if symbol in "/%":
        _check_divisor(left, right, result)
    out = ffi.new(array)
    operator(_numbers(left), _numbers(right), out)
    return tuple.__new__(result, out) if result._is_flat else result._take(iter(out))


def _numbers(operand: Any) -> Any:
    if isinstance(operand, Value):
        return operand if operand._is_flat else list(operand._numbers())
    return [0 if operand is None else operand]


@cache
def _find(symbol: str, left: type, right: type) -> tuple[Any, type[Value], Any] | None:
    """Return the engine's operator, its result's type and the array that holds one."""
    result = geometry.TYPES.get(api.OPERATORS.get(f"{left.__name__} {symbol} {right.__name__}"))
    if result is None or left not in _C_TYPES or right not in _C_TYPES:
        return None
    operands = (kinds.BY_NAME.get(cls.__name__, kinds.NIL) for cls in (left, right))
    address = gd.variant_get_ptr_operator_evaluator(api.CONSTANTS[_NUMBERED[symbol]], *operands)
    operator = ffi.cast(f"void(*)({_C_TYPES[left]}*, {_C_TYPES[right]}*, void*)", address)
    return operator, result, ffi.typeof(f"{_C_TYPES[result]}[{len(result._layout.format)}]")


def _check_divisor(left: Value, right: Any, result: type[Value]) -> None:
    """Raise as Python does. With integers, the engine would end the process."""
    divisors = right if isinstance(right, Value) else [right] * len(left)
    if 0 in divisors:
        raise ZeroDivisionError(f"a {type(left).__name__} cannot be divided by {right!r}")
    if result._types[0] is int:
        for part, divisor in zip(left, divisors, strict=True):
            if not _SMALLEST <= divisor < -_SMALLEST or (part, divisor) == (_SMALLEST, -1):
                raise OverflowError(f"dividing {left!r} by {right!r} takes more than 32 bits")


def _evaluate_converted(symbol: str, left: Any, right: Any) -> Any:
    """Handle operands that are not exactly the engine's types."""
    if f"{type(left).__name__} {symbol} {type(right).__name__}" in api.OPERATORS:
        if type(right) in containers.PACKED.values():
            return type(right)(evaluate(symbol, left, item) for item in right)
        if type(left) in containers.PACKED.values():
            return type(left)(evaluate(symbol, item, right) for item in left)
    a, b = _exact(left), _exact(right)
    if not _find(symbol, a.__class__, b.__class__):
        a, b = _as_vectors(a, b)
    if _find(symbol, a.__class__, b.__class__):
        return evaluate(symbol, a, b)
    if right is None and symbol.startswith("unary"):
        raise TypeError(f"bad operand type for {symbol}: {type(left).__name__!r}")
    return NotImplemented


def _exact(operand: Any) -> Any:
    """Reduce a subclass, an enum member or a numpy number to the type that it stands for."""
    if isinstance(operand, Value):
        return tuple.__new__(next(t for t in type(operand).__mro__ if t in _C_TYPES), operand)
    if hasattr(operand, "__len__"):
        return operand
    if hasattr(operand, "__index__"):
        return int(operand)
    return float(operand) if hasattr(operand, "__float__") else operand


def _as_vectors(left: Any, right: Any) -> tuple[Any, Any]:
    """Let a vector meet any sequence of its size. They stay integers only if both are."""
    both = (left, right)
    if not any(type(each).__name__.startswith("Vector") for each in both):
        return both
    if not all(hasattr(each, "__len__") and len(each) == len(left) for each in both):
        return both
    parts = [_exact(part) for each in both for part in each]
    if not all(type(part) in (int, float) for part in parts):
        return both
    size, whole = len(left), all(type(part) is int for part in parts)
    vector = geometry.TYPES[f"Vector{size}{'i' if whole else ''}"]
    return vector(*parts[:size]), vector(*parts[size:])
