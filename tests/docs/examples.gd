extends Node
## Runs the examples that the test has copied from the docs into the folder it names.


func _ready() -> void:
	var folder := OS.get_cmdline_user_args()[0]
	var hand: Hand = _add(load("res://scenes/cards/hand.tscn").instantiate())
	var bubble: SpeechBubble = _add(load("res://scenes/kings/speech_bubble.tscn").instantiate())
	hand.show_cards(["KH"])
	_add(load(folder.path_join("cards.gd")).new()).run(hand, bubble)
	var kings := _add(load(folder.path_join("kings.gd")).new())
	kings.run(hand, bubble)
	var facts := {"hand": hand.cards().size(), "mood": kings.get_child(0).mood}
	facts.story = load(folder.path_join("story.gd")).new() is GoblinStory

	var lamp := Node.new()
	lamp.set_script(load(folder.path_join("lamp.py")))
	_add(lamp)
	facts.switched = await Signal(lamp, &"switched")
	facts.watts = lamp.get(&"watts")
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


func _add(node: Node) -> Node:
	add_child(node)
	return node
