class_name Toast
extends PanelContainer
## One notice. It stays until it is dismissed, or else for as long as it takes to read.

## Emitted when it has faded away.
signal gone

const MOST_LETTERS := 400
const LEAST_SECONDS := 3.0
const SECONDS_PER_LETTER := 0.06
const FADE_SECONDS := 0.2

## Whether it is waiting for the player to dismiss it.
var waits: bool = false

var _life: Tween


## Fades in with translated [param text]. A [param lasting] one offers a button to dismiss it.
func appear(text: String, lasting: bool) -> void:
	var label: Label = %Text
	label.text = text if text.length() <= MOST_LETTERS else text.left(MOST_LETTERS) + "…"
	waits = lasting
	mouse_filter = MOUSE_FILTER_STOP if lasting else MOUSE_FILTER_IGNORE
	(%Dismiss as Button).visible = lasting
	Sound.play(&"notice")
	modulate.a = 0.0
	_life = create_tween()
	_life.tween_property(self, ^"modulate:a", 1.0, FADE_SECONDS)
	if not lasting:
		_life.tween_interval(LEAST_SECONDS + SECONDS_PER_LETTER * label.text.length())
		_life.tween_callback(dismiss)


## Fades away.
func dismiss() -> void:
	waits = false
	_life.kill()
	_life = create_tween()
	_life.tween_property(self, ^"modulate:a", 0.0, FADE_SECONDS)
	_life.tween_callback(gone.emit)
