extends Node
## Quits while a door of the Long Con is opening.


func _ready() -> void:
	MatchDirector.start_run({"seed": "1"})
	var screen: RunScreen = await Stage.arrived
	while not screen.room.takes_choices():
		await get_tree().process_frame
	screen.choose(screen.view.options[0])
	print("PROBE ", JSON.stringify({"waiting": screen.busy}))
	get_tree().quit()
