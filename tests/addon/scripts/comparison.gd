extends Node
## Has Python evaluate each expression of the generated expressions.gd, and reports any difference.


func _ready() -> void:
	Engine.print_error_messages = false
	var texts: Array = JSON.parse_string(FileAccess.get_file_as_string("res://expressions.json"))
	var python: Object = load("res://evaluator.py").new()
	var results: Array = load("res://expressions.gd").results()
	var differ := {}
	for index in results.size():
		var ours := var_to_str(results[index])
		var theirs := var_to_str(python.evaluate(texts[index]))
		if ours != theirs:
			differ[texts[index]] = {"GDScript": ours, "Python": theirs}
	print("PROBE ", JSON.stringify({"compared": results.size(), "differ": differ}))
	get_tree().quit()
