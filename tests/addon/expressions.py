"""Seeded expressions that read the same in GDScript and in Python, from the engine's API."""

import random

SHAPES = {
    **{f"Vector{size}": ["float"] * size for size in (2, 3, 4)},
    **{f"Vector{size}i": ["int"] * size for size in (2, 3, 4)},
    **{name: ["float"] * 4 for name in ("Color", "Quaternion", "Plane", "Rect2")},
    "Rect2i": ["int"] * 4,
    "AABB": ["Vector3"] * 2,
    "Transform2D": ["Vector2"] * 3,
    "Basis": ["Vector3"] * 3,
    "Transform3D": ["Basis", "Vector3"],
    "Projection": ["Vector4"] * 4,
}
"""The arguments of one constructor of each geometric type."""
OTHERS = ("NodePath", "RID")
_SPELLINGS = {"unary-": "-{}", "unary+": "+{}", "not": "not {}"}


class Expressions:
    def __init__(self, api, seed):
        self._api = api
        self._random = random.Random(seed)
        self._types = [c for c in api["builtin_classes"] if c["name"] in (*SHAPES, *OTHERS)]

    def sample(self, kind):
        """No number is zero: dividing by it is one of the documented differences."""
        pick = self._random.choice
        if kind in SHAPES:
            return f"{kind}({', '.join(map(self.sample, SHAPES[kind]))})"
        if kind == "Array":
            return f"[{self.sample('float')}]"
        if kind.startswith("Packed"):
            item = kind.removeprefix("Packed").removesuffix("Array")
            return f"{kind}([{self.sample(item)}, {self.sample(item)}])"
        return {
            "float": f"({self._random.uniform(0.1, 9) * pick([-1, 1]):.3f})",
            "int": f"({self._random.randint(1, 40) * pick([-1, 1])})",
            "bool": pick(["true", "false"]),
            "String": pick(['"#ff8800"', '"tan"', '"4a5b6c7d"']),
            "NodePath": pick(['NodePath("/root/a/b:c:d")', 'NodePath("../e:f")']),
            "RID": "RID()",
            "Nil": "null",
        }[kind]

    def _arguments(self, entry):
        return ", ".join(self.sample(each["type"]) for each in entry.get("arguments", ()))

    def constructors(self):
        for cls in self._types:
            for constructor in cls["constructors"]:
                yield f"{cls['name']}({self._arguments(constructor)})"

    def operators(self):
        names = {cls["name"] for cls in self._types}
        for cls in self._api["builtin_classes"]:
            for operator in cls["operators"]:
                left, symbol, right = cls["name"], operator["name"], operator.get("right_type")
                if not {left, right} & names or right in ("Variant", "Dictionary"):
                    continue
                if left.startswith("String"):  # `%` is Python's own formatting.
                    continue
                value = self.sample(left)
                if right is None:
                    yield from (_SPELLINGS[symbol].format(each) for each in (value, f"{left}()"))
                elif symbol == "in":
                    yield f"{value} in {right}([{self.sample(left)}, {value}])"
                else:
                    yield f"{value} {symbol} {self.sample(right)}"
                    if left == right:
                        yield f"{value} {symbol} {value}"

    def constants(self):
        for cls in self._types:
            values = [value for enum in cls.get("enums", ()) for value in enum["values"]]
            yield from (
                f"{cls['name']}.{each['name']}" for each in cls.get("constants", []) + values
            )

    def members(self):
        for cls in self._types:
            for member in cls.get("members", ()):
                yield f"{self.sample(cls['name'])}.{member['name']}"
                if member["type"].startswith("Vector") or member["type"] == "Basis":
                    yield f"{self.sample(cls['name'])}.{member['name']}.y"
            if "indexing_return_type" in cls:
                yield f"{self.sample(cls['name'])}[1]"

    def methods(self):
        for cls in self._types:
            for method in cls.get("methods", ()):
                owner = cls["name"] if method["is_static"] else self.sample(cls["name"])
                yield f"{owner}.{method['name']}({self._arguments(method)})"

    def functions(self):
        for function in self._api["utility_functions"]:
            if function["category"] == "math":
                kinds = [argument["type"] for argument in function["arguments"]]
                any_size = function["name"] in ("abs", "ceil", "floor", "round", "sign", "snapped")
                for generic in ("float", "int", "Vector2")[: 2 + any_size]:
                    given = (self.sample(kind.replace("Variant", generic)) for kind in kinds)
                    yield f"{function['name']}({', '.join(given)})"
