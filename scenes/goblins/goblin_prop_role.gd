class_name GoblinPropRole
extends GoblinThing
## A prop in a GoblinStory. Each verb adds a cue, and returns the prop for chaining.

var _cues: Array[Array]


func _init(cues: Array[Array], place: int) -> void:
	_cues = cues
	number = place


## Flies to [param x] over an arc [param height] pixels high, landing turned by [param degrees].
func toss(x: float, y := 0.0, height := 30.0, degrees := 0.0) -> GoblinPropRole:
	return _send(Vector2(x, y), 0.3 + height * 0.004, height, degrees, 0.0)


## Rolls to [param x], turning over once.
func roll(x: float, y := 0.0, seconds := 1.0) -> GoblinPropRole:
	return _send(Vector2(x, y), seconds, 0.0, 360.0 * signf(x), 0.0)


## Moves to [param x] under its own power, ending [param height] pixels above the table.
func glide(x: float, y := 0.0, seconds := 1.0, height := 0.0) -> GoblinPropRole:
	return _send(Vector2(x, y), seconds, 0.0, 0.0, height)


## Turns into [param what]: a GoblinSheet.Prop or a Texture2D.
func become(what: Variant) -> GoblinPropRole:
	_cues.append([&"_become", number, what])
	return self


func grow(size: float) -> GoblinPropRole:
	_cues.append([&"_swell", number, size])
	return self


func vanish() -> GoblinPropRole:
	return grow(0.0)


func _send(
	to: Vector2, seconds: float, arc: float, degrees: float, height: float
) -> GoblinPropRole:
	_cues.append([&"_send", number, to, seconds, arc, deg_to_rad(degrees), height])
	return self
