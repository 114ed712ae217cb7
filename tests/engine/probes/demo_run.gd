extends Node
## Hurries the demo that the command line has begun, and notes the places of the run that it shows.

const SceneKeeper := preload("res://tests/engine/probes/scene_keeper.gd")

var _places: Array[String] = []


func _ready() -> void:
	Engine.time_scale = 30.0
	add_child(SceneKeeper.new())


func _process(_delta: float) -> void:
	var scene := get_tree().current_scene
	var place := ""
	if scene is MatchScreen and scene.intro:
		place = scene.intro.game
		MatchDirector.skip()
	elif scene is RunScreen:
		place = scene.view.place
	if place and _places.slice(-1) != [place]:
		_places.append(place)


func _exit_tree() -> void:
	print("PROBE ", JSON.stringify({"places": _places}))
