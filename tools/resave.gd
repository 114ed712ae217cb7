extends SceneTree
## Rewrites the files that the editor saves unasked, as it would, so that a checkout stays clean.
## Run it after editing one by hand: GODOT --headless --editor --script tools/resave.gd

const RESOURCES: Array[String] = ["res://scenes/ui/theme.tres", "res://default_bus_layout.tres"]


func _initialize() -> void:
	await process_frame
	while EditorInterface.get_resource_filesystem().is_scanning():
		await process_frame
	resave()
	quit()


static func resave() -> void:
	ProjectSettings.save()
	for path: String in RESOURCES:
		ResourceSaver.save(load(path))
