"""Ordinary Godot code, written in Python. `test_expressions.py` covers the values' arithmetic."""

import copy
import json
import threading

from actors.boss import Boss
from actors.enemy import Enemy
from checking import outcomes, raises

import godot
from godot import (
    AABB,
    PI,
    RID,
    Array,
    Basis,
    Callable,
    Color,
    Dictionary,
    Environment,
    Error,
    GDString,
    Image,
    Input,
    Node,
    NodePath,
    PackedByteArray,
    PackedInt32Array,
    PackedScene,
    PackedStringArray,
    PackedVector2Array,
    Rect2,
    Signal,
    Transform2D,
    Transform3D,
    Vector2,
    Vector2i,
    Vector3,
    exposed,
)


@exposed
class LikeGDScript(Node):
    def _ready(self):
        print("PROBE", json.dumps(outcomes(self)))
        self.get_tree().quit()

    def check_what_was_once_silently_wrong(self):
        assert Color(1, 0, 0) * 2 == (2, 0, 0, 2)
        assert Color("#ff0000") == Color.RED == (1, 0, 0, 1)
        assert abs(Transform2D(0.5, Vector2(1, 2)).get_rotation() - 0.5) < 1e-6
        assert repr(Vector2i(7, -7) / 2) == "Vector2i(x=3, y=-3)"
        assert (bool(Vector2()), bool(Vector2.UP), bool(RID())) == (False, True, False)

    def check_values_are_still_tuples(self):
        x, y = Vector2(y=2)
        assert (x, y, Color(1, a=0)) == (0, 2, (1, 0, 0, 0))
        assert {Vector2i(1, 2): "found"}[1, 2] == "found"
        assert sorted([Color.RED, Color.BLUE]) == [Color.BLUE, Color.RED]
        assert Rect2((1, 2), [3, 4])._replace(size=Vector2.ONE)._asdict()["size"] == (1, 1)
        assert copy.deepcopy(Transform3D.FLIP_X) == Transform3D.FLIP_X
        assert Vector2(1, 2) + (1, 1) == Vector2i(1, 2) + Vector2.ONE == (2, 3)  # noqa: RUF005
        match AABB(size=Vector3.ONE):
            case AABB(_, Vector3(width, _, _)):
                assert width == 1

    def check_a_component_is_replaced_not_changed(self):
        with raises(AttributeError, "value.replace(x=...)"):
            Vector2().x = 1
        with raises(TypeError, "value.replace(z=...)"):
            Basis()[2] = Vector3.UP
        assert Vector2(1, 2).replace(x=5) == (5, 2)
        assert Color.RED.replace(h=0.5, a8=0) == (0, 1, 1, 0)
        assert Rect2(1, 1, 1, 1).replace(end=Vector2(4, 5)).size == (3, 4)
        for wrong in ({"x": "one"}, {"x": None}, {"q": 1}):
            with raises(TypeError):
                Vector2().replace(**wrong)

    def check_nonsense_is_refused(self):
        for text in (
            *("Vector2('a', 2)", "Vector2(None)", "Color(Vector2())", "Basis(0, 0, 0)", "RID(3)"),
            *(
                "NodePath(None)",
                "Vector2(w=1)",
                "PackedStringArray([1])",
            ),
            *("Vector2() + 1", "Vector2() * None", "Vector2() / 'a'", "Vector2() + Vector3()"),
            *("Rect2() * 2", "2 * Rect2()", "Rect2() + Rect2()", "-Rect2()", "Vector2() % 2"),
            *("Vector2().rotated()", "Basis.from_euler('a')", "godot.sin('a')", "godot.sin()"),
            *("godot.lerp(1.0, Vector2(), 0.5)", "godot.floor(None)", "Node(1)"),
        ):
            with raises(TypeError):
                eval(text)
                print("accepted:", text)
        with raises(AttributeError, "lenght"):
            Vector2().lenght()

    def check_no_division_ends_the_process(self):
        for text in ("Vector2i.ONE / 0", "Vector2i.ONE % Vector2i.UP", "Vector2.ONE / 0.0"):
            with raises(ZeroDivisionError):
                eval(text)
        for text in ("Vector2i.MIN / -1", "Vector2i.ONE % 2**32"):
            with raises(OverflowError):
                eval(text)

    def check_a_thread_may_do_arithmetic(self):
        import numpy as np

        found = []
        thread = threading.Thread(target=lambda: found.append(Vector3.BACK * np.float32(2)))
        thread.start()
        thread.join()
        assert found == [(0, 0, 2)]

    def check_keyword_arguments(self):
        child = Node.new()
        self.add_child(internal=Node.INTERNAL_MODE_BACK, node=child)
        assert (self.get_children(), self.get_children(include_internal=True)) == ([], [child])
        child.free()
        image = Image.create(2, use_mipmaps=False, format=Image.FORMAT_L8, height=3)
        assert image.get_size() == (2, 3)
        assert Color.from_hsv(0, v=1, s=1) == Color(code="red")
        assert Rect2(1, 2, height=4, width=3).grow(amount=1) == Rect2(0, 1, 5, 6)
        assert Basis.looking_at(Vector3.BACK, use_model_front=True) == Basis.IDENTITY
        assert godot.lerp(to=4, from_=2, weight=0.5) == 3
        with raises(TypeError, "it takes idx, include_internal"):
            self.get_child(index=0)
        with raises(TypeError, "two values for 'idx'"):
            self.get_child(0, idx=0)
        with raises(TypeError, "lacks the argument 'idx'"):
            self.get_child(include_internal=True)

    def check_global_functions(self):
        godot.seed(7)
        first = godot.randf(), godot.randi_range(1, 6)
        godot.seed(7)
        assert (godot.randf(), godot.randi_range(1, 6)) == first
        assert godot.str(Vector2(1, 2), "!") == "(1.0, 2.0)!"
        assert godot.bytes_to_var(godot.var_to_bytes(Basis.FLIP_X)) == Basis.FLIP_X
        assert godot.instance_from_id(self.get_instance_id()) is self
        assert godot.weakref(self).get_ref() is self
        assert (godot.rad_to_deg(PI), godot.typeof(1.0)) == (180, godot.TYPE_FLOAT)
        assert godot.Color8(255, 0, 0) == Color.RED
        assert isinstance(godot.load("res://lamp.tscn"), PackedScene)
        assert godot.preload("actors/../note.py").resource_path == "res://note.py"

    def check_names_and_enums(self):
        assert {"OK", "Timer", "Vector3", "lerp", "Error"} <= set(dir(godot))
        assert Error(self.connect("renamed", len)) is Error.OK
        assert godot.Timer.ProcessMode.PROCESS_MODE_ALWAYS == Node.PROCESS_MODE_ALWAYS
        assert Input.MouseMode.MOUSE_MODE_HIDDEN == Input.MOUSE_MODE_HIDDEN
        assert Vector3.Axis.AXIS_Z == Vector3.AXIS_Z == 2

    def check_a_star_import_hides_nothing(self):
        names = {}
        exec("from threading import Thread\nfrom godot import *", names)
        assert {"Vector2", "Area2D", "Engine", "randf", "KEY_A"} <= names.keys()
        assert names["Thread"] is threading.Thread
        assert not {"abs", "print", "str"} & names.keys()

    def check_containers_have_the_engines_methods(self):
        items = Array([3, self])
        items.push_front(Vector2.UP)
        assert (items.pop_back(), items.has(3), items.slice(1).size()) == (self, True, 1)
        assert items == [Vector2.UP, 3]
        table = Dictionary(a=1)
        table.merge({"a": 2, "b": 3}, overwrite=True)
        assert (table, table.has_all(["a", "b"])) == ({"a": 2, "b": 3}, True)
        numbers = PackedInt32Array([1.9]) + PackedInt32Array([2])
        numbers.resize(3)
        assert (type(numbers), numbers) == (PackedInt32Array, [1, 2, 0])
        data = PackedByteArray(b"\0\0")
        data.encode_u16(0, 0x6968)
        assert data.get_string_from_ascii() == "hi"
        assert PackedVector2Array([(1, 2)])[0].y == 2
        assert PackedStringArray(["a"]).has("a")
        assert "p1" + GDString("MoveUp").to_snake_case() == "p1move_up"
        assert NodePath("/root/Main:name").get_subname(0) == "name"

    def check_handles_can_be_made(self):
        first, second = Environment(), Environment()
        assert RID(first) == first.get_rid() != RID(second)
        assert (RID() < RID(first), RID().get_id()) == (True, 0)
        assert Callable(self, "get_name")() == Callable(object=self, method="get_name")() == "Main"
        assert Signal(self, "renamed").get_name() == "renamed"
        assert Callable.create(Vector2(3, 4), "length")() == 5

    def check_a_script_extends_a_script(self):
        boss, heard = Boss.new("grub"), []
        boss.hurt.connect(heard.append)
        boss.set("health", -5)
        assert (boss.title, boss.call("taunt"), heard, boss.get("rage")) == ("Grub", "GRR", [0], 1)
        assert isinstance(boss, Enemy)
        assert boss.get_script().get_base_script() == godot.load("res://actors/enemy.py")
        boss.free()
        with raises(AttributeError, "title"):
            Boss(title=3)

    def check_exported_properties_are_saved(self):
        enemy, scene = Enemy(), PackedScene.new()
        enemy.health = 4
        scene.pack(enemy)
        twin = scene.instantiate()
        assert (type(twin), twin.health, twin.tint) == (Enemy, 4, Color.DARK_RED)
        with raises(TypeError, "health must be int"):
            twin.health = "full"
        enemy.free()
        twin.free()

    def check_a_folder_without_scripts_is_no_package(self):
        with raises(ImportError):
            import addons.designer  # noqa: F401
