extends SceneTree
## Prints the licence of the engine and those of all that is compiled into it.


func _initialize() -> void:
	print(Engine.get_license_text())
	for component: Dictionary in Engine.get_copyright_info():
		print("\n", component.name)
		for part: Dictionary in component.parts:
			for holder: String in part.copyright:
				print("  Copyright ", holder)
			print("  Licence: ", part.license)
	var texts := Engine.get_license_info()
	for title: String in texts:
		print("\n== ", title, " ==\n\n", texts[title])
	quit()
