extends RefCounted
## Opens the real duel screen and stops its match once a card is on the table.

## How much faster than life the deal is played through, and the frames left for things to land.
const HURRY := 12.0
const LANDING_FRAMES := 20


## Returns the screen, with an empty crowd that moves only when its `_process` is called.
static func open(arena_id: String) -> MatchScreen:
	var tree := Engine.get_main_loop() as SceneTree
	# The Stage frees the current scene on its way to the duel; give it one that is not the caller.
	var placeholder := Node.new()
	tree.root.add_child(placeholder)
	tree.current_scene = placeholder
	Engine.time_scale = HURRY
	MatchDirector.set_process(true)
	MatchDirector.start_demo("duel", 1, arena_id)
	var screen: MatchScreen = await Stage.arrived
	while screen.crowd.active_count() == 0:
		await tree.process_frame
	MatchDirector.set_process(false)
	for frame: int in LANDING_FRAMES:
		await tree.process_frame
	Engine.time_scale = 1.0
	screen.crowd.set_process(false)
	screen.crowd.clear()
	return screen


static func close(screen: MatchScreen) -> void:
	MatchDirector.leave()
	screen.queue_free()
