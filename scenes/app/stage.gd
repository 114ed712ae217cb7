extends Node
## Moves between screens, and shows what lies over them: overlays and notices.

## Emitted when [method go] has finished and the new scene takes input.
signal arrived(scene: Node)

const CONFIRM := "res://scenes/ui/confirm.tscn"
const OVERLAY_Z_STEP := 200

## Whether a transition is under way. Input is blocked meanwhile.
var travelling: bool = false

var _next_path: String = ""
var _next_args: Dictionary = {}

## What the player last used, for prompts to match.
@onready var device: InputDevice = $Device
## Keeps the key that skipped a show from confirming what follows it.
@onready var skip_guard: SkipGuard = $SkipGuard
@onready var _curtain: Curtain = %Curtain
@onready var _overlays: CanvasLayer = $Overlays
@onready var _toasts: Toasts = %Toasts


func _input(event: InputEvent) -> void:
	if travelling:
		get_viewport().set_input_as_handled()
		# Tapping at the curtain is an attempt to skip it.
		if event.is_action_pressed(SkipGuard.ACTION):
			skip_guard.note_skip()


## Replaces the current scene behind the curtain, then calls its [code]enter(args)[/code], if any.
## Overlays close and the tree is unpaused. A call during a transition wins over it.
func go(path: String, args: Dictionary = {}) -> void:
	_next_path = path
	_next_args = args
	if travelling:
		return
	travelling = true
	_hear_input_first.call_deferred()
	_curtain.close()


## Shows a short notice, as plain text that the caller has translated.
func notify(text: String) -> void:
	_toasts.add(text, Prefs.notices_wait)


## Says, with a sound, why something that the player asked for cannot be done.
func refuse(text: String) -> void:
	Sound.play(&"ui_error")
	notify(text)


## Shows a notice that matters, such as trouble with a file. It stays until it is dismissed.
func warn(text: String) -> void:
	_toasts.add(text, true)


## Opens the [Modal] scene at [param path] and calls its [code]enter(args)[/code], if any.
func open(path: String, args: Dictionary = {}) -> Modal:
	var modal: Modal = Kept.instance(path)
	# Tree order alone would take a frame to settle, and let raised cards show through from below.
	if _overlays.get_child_count() > 0:
		var beneath: Modal = _overlays.get_child(-1)
		modal.z_index = mini(beneath.z_index + OVERLAY_Z_STEP, RenderingServer.CANVAS_ITEM_Z_MAX)
	_overlays.add_child(modal)
	_hear_input_first.call_deferred()
	if modal.has_method(&"enter"):
		modal.call(&"enter", args)
	return modal


## Asks a yes-or-no question, in translated words. Awaiting the result gives a bool.
func confirm(title: String, text: String, yes: String = "", no: String = "") -> Signal:
	var dialog: Confirm = open(CONFIRM, {"title": title, "text": text, "yes": yes, "no": no})
	return dialog.answered


func _swap() -> void:
	var path := _next_path
	var args := _next_args
	var tree := get_tree()
	_next_path = ""
	var scene := Kept.large_scene(path) if ResourceLoader.exists(path) else null
	if scene == null or tree.change_scene_to_packed(scene) != OK:
		notify(tr("That screen could not be opened: %s") % path)
		_curtain.open()
		return
	for overlay: Node in _overlays.get_children():
		_overlays.remove_child(overlay)
		overlay.queue_free()
	tree.paused = false
	tree.scene_changed.connect(_enter.bind(args), CONNECT_ONE_SHOT)


func _enter(args: Dictionary) -> void:
	var tree := get_tree()
	_hear_input_first()
	# An overtaken match screen would set the next match running, and be shown its first beats.
	if not _next_path and tree.current_scene.has_method(&"enter"):
		tree.current_scene.call(&"enter", args)
	# The frame that loaded the scene is long, and would use up the curtain's opening.
	await tree.process_frame
	await tree.process_frame
	if _next_path:
		_swap()
	else:
		_curtain.open()


func _on_curtain_opened() -> void:
	if _next_path:
		_curtain.close()
	else:
		travelling = false
		arrived.emit(get_tree().current_scene)


## Input reaches the tree's last node first, and an autoload starts out before the scene.
func _hear_input_first() -> void:
	get_parent().move_child(self, -1)
