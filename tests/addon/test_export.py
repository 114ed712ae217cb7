"""Scripts packed into a .pck, run by the release template."""

import shutil

from pythonscript.build import Interpreter, bundle

PRESET = """\
[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
custom_template/release="{template}"
binary_format/architecture="x86_64"
"""


def test_an_export_runs_after_being_moved(sandbox, lacking, tmp_path):
    template = sandbox.engine.with_name("godot-template-debug")
    if not template.exists():
        lacking("Godot's export template")
    sandbox.stage("from_gdscript.gd")
    sandbox.write("export_presets.cfg", PRESET.format(template=template))
    (out := tmp_path / "out").mkdir()
    sandbox.run("--export-release", "Linux", out / "game.x86_64").clean()
    shutil.copytree(sandbox.root / "library", out / "packages")
    bundle(sandbox.root, out, Interpreter.current([out / "packages"]))
    shutil.rmtree(sandbox.root)
    moved = out.rename(tmp_path / "moved")
    (moved / "lib").symlink_to(template.with_name("lib"))  # where Debian's build looks

    facts = sandbox.run(program=moved / "game.x86_64").clean().facts
    assert (facts["changed"], facts["answer"], facts["heard"][1]) == ([], 42, "greeted")
