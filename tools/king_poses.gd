extends SceneTree
## Writes down where each part of each King is in each mood, for the page for phones to draw.
##
## python3 run.py play -- --headless --script res://tools/king_poses.gd

const OUTPUT := "res://python/goblin_bluff/web/page/poses.json"
const MOODS: Array[StringName] = [
	&"idle", &"think", &"claim", &"accuse", &"believe", &"brace", &"gloat", &"hurt", &"win", &"lose"
]


func _initialize() -> void:
	_write.call_deferred()


func _write() -> void:
	# Kings use the autoloads, which do not exist yet when this script is compiled.
	var kings: GDScript = load("res://scenes/kings/king.gd")
	var entries := PackedStringArray()
	for character: String in kings.CHARACTERS:
		var king: Node2D = kings.summon(character)
		king.at_table = false
		root.add_child(king)
		entries.append('"%s": {\n%s\n}' % [character, _describe(king)])
		king.free()
	var given := OS.get_cmdline_user_args()
	var file := FileAccess.open(given[0] if given else OUTPUT, FileAccess.WRITE)
	file.store_line("{\n%s\n}" % ",\n".join(entries))
	quit()


func _describe(king: Node2D) -> String:
	var parts := king.find_children("*", "Sprite2D").filter(_is_drawn)
	var lines := PackedStringArray(['"parts": %s' % JSON.stringify(parts.map(_shape))])
	for mood: StringName in MOODS:
		_strike(king, mood)
		var places := parts.map(_place)
		lines.append('"%s": [%s]' % [mood, ",".join(places)])
	return ",\n".join(lines)


## Holds the frame that stands for [param mood] under Reduced Motion.
func _strike(king: Node2D, mood: StringName) -> void:
	king.act(mood)
	var clips: AnimationPlayer = king.get_node(^"Moods")
	clips.playback_auto_capture = false
	var clip := clips.current_animation
	clips.stop()
	clips.play(clip)
	clips.seek(clips.current_animation_length / 2.0, true)
	king.get_node(^"Breathing").seek(0.0, true)
	for rig: String in ["%Face", "%LeftArm", "%RightArm"]:
		king.get_node(rig)._process(0.0)


func _is_drawn(part: Sprite2D) -> bool:
	return part.texture != null and part.is_visible_in_tree()


## The part's sheet, and its rectangle about its pivot.
func _shape(part: Sprite2D) -> Array:
	var box := Rect2i(part.get_rect())
	var sheet := part.texture.resource_path.get_file()
	return [sheet, box.position.x, box.position.y, box.size.x, box.size.y]


## The corner of its frame on the sheet, its basis in hundredths and its origin; null if hidden.
func _place(part: Sprite2D) -> String:
	var opacity := part.modulate.a * (part.get_parent() as CanvasItem).modulate.a
	var at := part.global_transform
	if not part.is_visible_in_tree() or opacity < 0.5 or absf(at.determinant()) < 0.01:
		return "null"
	var corner := part.region_rect.position + Vector2(part.frame * part.get_rect().size.x, 0)
	var hundredths := [at.x.x, at.x.y, at.y.x, at.y.y].map(func(n: float) -> float: return n * 100)
	return JSON.stringify(([corner.x, corner.y] + hundredths + [at.origin.x, at.origin.y]).map(roundi))
