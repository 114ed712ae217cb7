class_name CharmToken
extends Button
## A charm, a trick, a law or a kit, in the frame of its kind. Pointing at it or giving it the
## focus shows its rule. It is square, at whatever minimum size it is given.

const SCENE := "res://scenes/long_con/tokens/token.tscn"
const DULL := Color(0.55, 0.5, 0.62)
const SILHOUETTE := Color(0.07, 0.04, 0.1, 0.9)
const LIFT := 1.12
const LIFT_SECONDS := 0.15
const FIRE_SECONDS := 0.5

## The kind of item that it waits for while empty: "charm" or "trick".
@export var socket: String = "charm"
## Off, it shows no rule card, for where the rule is already written beside it.
@export var inspectable: bool = true

## What it shows: see [ItemArt]. With none it is an empty socket.
var item: Dictionary = {}:
	set(value):
		item = value
		_refresh()
## Chained shut, as by the Judge.
var sealed: bool = false:
	set(value):
		sealed = value
		_refresh()
## The uses left, shown on its corner. At 0 it is dull; -1 means that it has no limit.
var uses: int = -1:
	set(value):
		uses = value
		_refresh()
## Shows only the outline of the picture, for an item that has not been found.
var unknown: bool = false:
	set(value):
		unknown = value
		_refresh()
## A translated last line for its rule card, such as a price.
var note: String = "":
	set(value):
		note = value
		_refresh()

var _hovered: bool = false
var _motion: Tween

@onready var _body: Control = %Body
@onready var _frame: SharpPicture = %Frame
@onready var _picture: SharpPicture = %Picture
@onready var _chains: SharpPicture = %Seal
@onready var _count: Label = %Uses


## A new token for [param shown], [param side] pixels square.
static func create(shown: Dictionary, side: float = 56.0) -> CharmToken:
	var token: CharmToken = Kept.instance(SCENE)
	token.item = shown
	token.custom_minimum_size = Vector2(side, side)
	token.size = token.custom_minimum_size
	return token


func _ready() -> void:
	_refresh()


func _draw() -> void:
	if has_focus(true):
		var ring := ThemeDB.get_project_theme().get_stylebox(&"focus", &"Button")
		draw_style_box(ring, Rect2(Vector2.ZERO, size).grow(size.x * (LIFT - 1.0) / 2.0))


## Jumps and flashes within [param seconds]. Each [param step] of a chain sounds a little higher.
func fire(seconds: float = FIRE_SECONDS, step: int = 0) -> void:
	if seconds <= 0.0:
		return
	Sound.play(&"charm_fire", minf(pow(2.0, step / 6.0), 2.0))
	var time := minf(seconds, FIRE_SECONDS)
	var flash := create_tween()
	flash.tween_property(%Flash, ^"modulate:a", 0.0, time * 1.4).from(1.0).set_ease(Tween.EASE_IN)
	if not Prefs.reduced_motion:
		flash.parallel().tween_property(%Flash, ^"rotation", 0.5, time * 1.4).from(0.0)
		_restart_motion().set_parallel().set_trans(Tween.TRANS_ELASTIC)
		_motion.tween_property(_body, ^"scale", Vector2.ONE, time * 1.6).from(Vector2.ONE * 1.6)
		_motion.tween_property(_body, ^"rotation", 0.0, time * 1.6).from(-0.35)


## Slams the chains on within [param seconds].
func seal(seconds: float) -> void:
	sealed = true
	if seconds > 0.0:
		Sound.play(&"stamp")
		if not Prefs.reduced_motion:
			var slam := create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
			var time := minf(seconds, FIRE_SECONDS)
			slam.tween_property(_chains, ^"scale", Vector2.ONE, time).from(Vector2.ONE * 2.4)


func _refresh() -> void:
	if not is_node_ready():
		return
	var empty := item.is_empty()
	var hollow := "empty_trick" if socket == "trick" else "empty"
	_frame.drawing = ItemArt.picture("frames", hollow) if empty else ItemArt.frame(item)
	_picture.drawing = null if empty else ItemArt.picture(item.kind, item.id)
	_frame.modulate = DULL if sealed or uses == 0 else Color.WHITE
	_picture.modulate = SILHOUETTE if unknown else _frame.modulate
	_chains.visible = sealed
	_count.visible = uses >= 0
	_count.text = str(uses)
	accessibility_name = tr("Empty") if empty else ItemWords.name_of(item)
	accessibility_description = "%s %s" % [ItemWords.rule_of(item), _notes()]
	if _is_inspected():
		RuleCard.open(self, item, _notes())
	else:
		RuleCard.close(self)


func _notes() -> String:
	var notes := PackedStringArray()
	if sealed:
		notes.append(tr("Sealed: it does nothing in this duel."))
	elif uses >= 0:
		notes.append(tr("Uses left: {count}").format({"count": uses}))
	if note:
		notes.append(note)
	return "\n".join(notes)


func _is_inspected() -> bool:
	var pointed_at := _hovered or has_focus(true)
	return inspectable and pointed_at and is_visible_in_tree() and not item.is_empty()


func _inspect() -> void:
	if not is_node_ready() or not is_inside_tree():
		return
	_refresh()
	if not Prefs.reduced_motion:
		var lift := LIFT if _is_inspected() else 1.0
		_restart_motion().set_parallel().set_trans(Tween.TRANS_BACK)
		_motion.tween_property(_body, ^"scale", Vector2.ONE * lift, LIFT_SECONDS)
		_motion.tween_property(_body, ^"rotation", 0.0, LIFT_SECONDS)


func _restart_motion() -> Tween:
	if _motion:
		_motion.kill()
	_motion = create_tween().set_ease(Tween.EASE_OUT)
	return _motion


## The card must not linger over a dialog that has taken the focus.
func _on_focus_exited() -> void:
	_on_hovered(false)


func _on_hovered(inside: bool) -> void:
	_hovered = inside
	_inspect()
