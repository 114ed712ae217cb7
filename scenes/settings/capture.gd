extends Modal
## Waits for the key or gamepad button to bind to an action.

const SECONDS_TO_PRESS := 8.0

var _action: StringName = &""
var _pad: bool = false


func _input(event: InputEvent) -> void:
	if event is InputEventMouse or not is_on_top():
		return
	get_viewport().set_input_as_handled()
	if not event.is_pressed() or event.is_echo():
		return
	var key := event as InputEventKey
	var button := event as InputEventJoypadButton
	if _cancels(event):
		close()
	elif button and _pad:
		_finish(Settings.bind_button(_action, button.button_index))
	elif key and not _pad:
		_finish(Settings.bind_key(_action, Glyphs.key_name(key.keycode)))


## Takes the "action", its "title", and whether the "pad" is wanted rather than a key.
func enter(args: Dictionary) -> void:
	_action = args["action"]
	_pad = args["pad"]
	title = args["title"]
	var ask := tr("Press a gamepad button.") if _pad else tr("Press a key.")
	(%Text as Label).text = ask
	accessibility_description = ask
	(%Countdown as Countdown).start(SECONDS_TO_PRESS)


## Back on the other device cancels. So does Escape, unless it is a likely choice.
func _cancels(event: InputEvent) -> bool:
	var key := event as InputEventKey
	if key and not _pad:
		return key.keycode == KEY_ESCAPE and _action not in [&"ui_cancel", &"pause"]
	return event.is_action(&"ui_cancel") and (key != null or not _pad)


func _finish(refusal: String) -> void:
	if refusal:
		Sound.play(&"ui_error")
		(%Text as Label).text = tr("That one cannot be bound. Try another.")
	else:
		Sound.play(&"ui_toggle")
		close()
