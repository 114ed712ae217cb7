"""The real editor, headless, driven by the plugin in scripts/addons/designer."""

import shutil

import pytest

SETTINGS = """
[editor_plugins]
enabled=PackedStringArray("res://addons/pythonscript/editor/plugin.cfg", "res://addons/designer/plugin.cfg")
[pythonscript]
setup_command="make it so"
"""
AUTOLOADS = '[autoload]\nSetUp="res://addons/pythonscript/set_up.gd"\nSubject="*res://subject.py"'
DAMAGE = {
    "syntax": ("def poem(self):", "def poem(self:"),
    "signal": ("switched = signal(on=bool)", "switched = = signal"),
    "default": ("BRIGHT = 60", "from elsewhere import BRIGHT"),
    "unexposed": ("@exposed", ""),
}


def assert_saved_whole(scene, script):
    assert "process_priority = 5" in scene, "the editor did not save"
    assert f'path="res://{script}"' in scene
    for kept in ("script = Ext", "watts = 0", 'label = "hall"', 'wired_to = NodePath("..")'):
        assert kept in scene
    assert "tint" not in scene
    assert scene.count('signal="switched"') == scene.count('signal="renamed"') == 1


@pytest.fixture(scope="module")
def edited(new_sandbox):
    sandbox = new_sandbox()
    sandbox.configure(SETTINGS)
    original = sandbox.read("lamp.py")
    for name, damage in DAMAGE.items():
        sandbox.write(f"{name}.py", original.replace(*damage))
        sandbox.write(f"{name}.tscn", sandbox.read("lamp.tscn").replace("lamp.py", f"{name}.py"))
    scenes = [f"{name}.tscn" for name in ("lamp", *DAMAGE)]
    run = sandbox.run("--editor", "--quit-after", "3000", "--", *scenes, "edit")
    assert run.code == 0, run.log
    return sandbox, run, original


def test_exports_show_in_the_inspector(edited):
    facts = edited[1].facts["lamp.tscn"]
    assert facts["rows"][:4] == [
        ["watts", "EditorPropertyInteger"],
        ["label", "EditorPropertyText"],
        ["tint", "EditorPropertyColor"],
        ["wired_to", "EditorPropertyNodePath"],
    ]
    assert facts["tint"] == "(1.0, 0.5, 0.0, 1.0)"


def test_keywords_strings_and_comments_each_have_a_colour(edited):
    assert len(set(edited[1].facts["colours"])) == 4


def test_the_editor_runs_no_script(edited):
    assert list(edited[0].root.glob("*.ran")) == []


@pytest.mark.parametrize("name", ["lamp", *DAMAGE])
def test_saving_a_scene_loses_nothing(edited, name):
    assert_saved_whole(edited[0].read(f"{name}.tscn"), f"{name}.py")


def test_only_the_broken_scripts_are_complained_of(edited):
    blamed = {text.partition("res://")[2].partition(".py")[0] for text in edited[1].complaints}
    assert blamed == set(DAMAGE), edited[1].log


def test_a_saved_script_keeps_its_spaces_and_updates_the_inspector(edited):
    sandbox, run, original = edited
    assert sandbox.read("lamp.py") == original + "\n    dimmer = export(float, 0.5)\n"
    assert (run.facts["uses_spaces"], run.facts["dimmer"]) == (True, 0.5)


def test_before_set_up_the_editor_names_the_command_and_loses_nothing(sandbox):
    sandbox.configure(SETTINGS + AUTOLOADS)
    shutil.rmtree(sandbox.root / "addons/pythonscript/bin")
    shutil.rmtree(sandbox.root / ".godot")
    uid = "uid://b4kd0c1xw3v7n"
    sandbox.write("lamp.py.uid", uid + "\n")
    sandbox.write("lamp.tscn", sandbox.read("lamp.tscn").replace(" path=", f' uid="{uid}" path='))
    original = sandbox.read("lamp.py")

    sandbox.write(
        "boss.tscn",
        sandbox.read("lamp.tscn")
        .replace(f'uid="{uid}" ', "")
        .replace("lamp.py", "actors/boss.py")
        .replace("watts = 0", "health = 7")
        .replace('"switched"', '"hurt"'),
    )

    run = sandbox.run("--editor", "--quit-after", "3000", "--", "lamp.tscn", "boss.tscn")

    (warning,) = run.complaints
    assert "`make it so`" in warning
    assert "Subject=" in sandbox.read("project.godot")
    assert_saved_whole(sandbox.read("lamp.tscn"), "lamp.py")
    assert uid in sandbox.read("lamp.tscn")
    assert (run.code, sandbox.read("lamp.py")) == (0, original)
    for inherited in ("health = 7", 'signal="hurt"'):
        assert inherited in sandbox.read("boss.tscn")


def test_before_set_up_a_game_names_the_command_and_fails(sandbox):
    sandbox.configure('[application]\nrun/main_scene="res://lamp.tscn"\n' + SETTINGS + AUTOLOADS)
    shutil.rmtree(sandbox.root / ".godot")
    run = sandbox.run("--quit-after", "100")
    assert (run.code, run.complaints) == (1, [])
    assert "`make it so`" in run.log
