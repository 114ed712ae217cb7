extends "res://tests/engine/probes/ui_driver.gd"
## Turns Fast Graphics on and off in a large window, and reports what is drawn each time.

const GLOW := "res://scenes/arenas/parts/glow.tscn"


func _ready() -> void:
	var glow: Sprite2D = (load(GLOW) as PackedScene).instantiate()
	glow.position = Vector2(900, 400)
	add_child(glow)
	var tinted := Sprite2D.new()
	tinted.texture = load("res://assets/cards/paper.svg")
	tinted.modulate = Color.RED
	tinted.position = Vector2(300, 400)
	for step: String in ["before", "on", "after"]:
		Prefs.preview({"fast_graphics": step == "on"})
		var card := tinted.duplicate()
		add_child(card)
		await frames(2)
		await RenderingServer.frame_post_draw
		var picture := get_viewport().get_texture().get_image()
		var stretch := picture.get_width() / 1280.0
		var unlit := picture.get_pixel(5, 5)
		facts[step] = {
			"width": picture.get_width(),
			"glows": picture.get_pixelv(glow.position * stretch) != unlit,
			"card": picture.get_pixelv(tinted.position * stretch).to_html(false),
		}
		card.free()
	tinted.free()
	report()
