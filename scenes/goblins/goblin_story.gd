class_name GoblinStory
extends RefCounted
## A short scene for a few goblins. Extend it and write the scene in [method _write].
##
## Writing only lists cues; a GoblinPerformance acts them later. So a story holds no node and
## awaits nothing, and may lose its actors at any moment. Places are pixels from a stage's centre,
## x within 75 and y within 20, and half of all performances are mirrored.

const Act := GoblinActs.Act  # gdlint: ignore=constant-name
const Prop := GoblinSheet.Prop  # gdlint: ignore=constant-name
const Mark := GoblinSheet.Mark  # gdlint: ignore=constant-name

## The least `Crowd.comedy` at which the story is told.
var least_comedy := 0.0
## The node name of the arena prop that it is told beside, if any.
var landmark := &""
## Where each actor starts.
var entrances := PackedVector2Array()
## Each cue is the name of a GoblinPerformance verb followed by its arguments.
var cues: Array[Array] = []
var prop_count := 0


func _init() -> void:
	_write()


## Whether [param script] extends this class.
static func is_story(script: Script) -> bool:
	while script != null and script != GoblinStory:
		script = script.get_base_script()
	return script != null


## Asks for [param count] goblins, who line up from [param x] before the first beat.
func cast(count: int, x: float, y := 0.0, spacing := 24.0) -> GoblinRole:
	var actors := PackedInt32Array()
	for place: int in count:
		actors.append(entrances.size())
		entrances.append(Vector2(x + place * spacing, y))
	return GoblinRole.new(cues, actors, spacing)


## Brings on a prop from the goblins' sheet.
func prop(what: Prop, x: float, y := 0.0) -> GoblinPropRole:
	return _bring_on(what, Vector2(x, y))


## Brings on a prop with its own picture, standing on the picture's bottom centre.
func own_prop(picture: Texture2D, x: float, y := 0.0) -> GoblinPropRole:
	return _bring_on(picture, Vector2(x, y))


## Lets the cues so far play out: until all have arrived, and for at least [param seconds].
func beat(seconds := 0.0) -> void:
	cues.append([&"_beat", seconds])


func sound(effect: StringName) -> void:
	cues.append([&"_sound", effect])


## Stages the story beside the arena prop of that node name.
func near(arena_prop: StringName) -> void:
	landmark = arena_prop


## Keeps the story for matches with at least this much `Crowd.comedy`.
func needs_comedy(least: float) -> void:
	least_comedy = least


func _write() -> void:
	pass


func _bring_on(what: Variant, at: Vector2) -> GoblinPropRole:
	cues.append([&"_bring_on", prop_count, what, at])
	prop_count += 1
	return GoblinPropRole.new(cues, prop_count - 1)
