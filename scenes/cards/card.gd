class_name Card
extends Control
## One playing card, which can fly, flip and take the seal of a claim.
##
## Each animation fits the seconds it is given, snaps in none, and may be interrupted.

const SIZE := Vector2(124, 174)
const SCENE := "res://scenes/cards/card.tscn"

const RESTING_SHADOW := Vector2(2, 4)
const RAISED_SHADOW := Vector2(10, 26)
## A flip at least this long trembles before it turns.
const SUSPENSE_FROM_SECONDS := 0.4
const SUSPENSE_SHARE := 0.5
const FLIP_SWELL := 0.22
const FLIP_SKEW_RADIANS := 0.2
const TREMBLE_RADIANS := 0.04

## Which card this is. With "" it shows only its back.
@export var code: String = "":
	set(value):
		code = value
		if not code.is_empty() and not CardNames.is_card(code):
			push_error('"%s" is no card code: write one like "KH", "TS" or "RESET".' % code)
			code = ""
		_refresh()

## Which side is up. Setting it cuts a flip short.
@export var face_up: bool = false:
	set(value):
		face_up = value
		_end_flip()

## Whether it has the claimed rank, which a glow and a star tell.
@export var marked: bool = false:
	set(value):
		if value != marked:
			marked = value
			_refresh()

## Whether it is chosen for the next play, which a tick tells.
var picked: bool = false:
	set(value):
		picked = value
		_refresh()

## Whether it wears the ring of the keyboard's focus.
var ringed: bool = false:
	set(value):
		if value != ringed:
			ringed = value
			_refresh()

## The card's position by its middle, in its parent's coordinates.
var centre: Vector2:
	get:
		return position + SIZE / 2.0
	set(value):
		position = value - SIZE / 2.0

## How far it is off the table, from 0 to 1, as its shadow tells.
var height: float = 0.0:
	set(value):
		height = value
		if is_node_ready():
			_shadow.position = RESTING_SHADOW.lerp(RAISED_SHADOW, height)
			_shadow.modulate.a = lerpf(1.0, 0.7, height)

var _showing_face := false
var _flip: Tween

## What moves the card; a hand uses it to pull the card on a spring.
@onready var motion: CardMotion = $Motion
@onready var _turn: Node2D = %Turn
@onready var _shadow: Sprite2D = %Shadow
@onready var _face: CardFace = %Face
@onready var _seal: WaxSeal = %Seal
@onready var _effects: AnimationPlayer = $Effects


## A new card, face down, for the caller to add to the tree.
static func create(card_code: String = "") -> Card:
	var card: Card = Kept.instance(SCENE)
	card.code = card_code
	return card


func _ready() -> void:
	_refresh()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED:
		_refresh()


## Flies in an arc to [param to], in the parent's coordinates, and lands with a thump.
func fly_to(to: Vector2, degrees: float, to_scale: float, seconds: float) -> void:
	motion.fly(Transform2D(deg_to_rad(degrees), Vector2.ONE * to_scale, 0.0, to), seconds)


## Turns the card over. Given the time, it rises and trembles first.
func flip(up: bool, seconds: float) -> void:
	var was_up := _showing_face
	face_up = up
	if seconds <= 0.0 or was_up == up:
		return
	_show_side(was_up)
	var suspense := seconds * SUSPENSE_SHARE if up and seconds >= SUSPENSE_FROM_SECONDS else 0.0
	_flip = create_tween()
	if suspense > 0.0:
		_flip.tween_method(_tremble, 0.0, 1.0, suspense)
	_flip.tween_callback(Sound.play.bind(&"card_flip"))
	_flip.tween_method(_turn_over.bind(suspense > 0.0), 0.0, 1.0, seconds - suspense)
	if suspense > 0.0:
		_flip.tween_callback(play_effect.bind(&"reveal"))


## Presses the wax seal of a claimed [param rank] onto the back; 0 removes it.
func stamp(rank: int, seconds: float) -> void:
	_seal.press(rank, seconds)
	_refresh()


## Plays a flourish of the scene's player (land, reveal, greet, refuse) unless motion is reduced.
func play_effect(effect: StringName) -> void:
	if Prefs.reduced_motion:
		return
	_effects.play(&"RESET")
	_effects.advance(0.0)
	_effects.play(effect)


func _tremble(time: float) -> void:
	if not Prefs.reduced_motion:
		_turn.scale = Vector2.ONE * (1.0 + FLIP_SWELL * ease(time, 0.4))
		_turn.rotation = sin(time * TAU * 4.0) * TREMBLE_RADIANS * time
		height = ease(time, 0.4) * 0.6


func _turn_over(time: float, raised: bool) -> void:
	var angle := PI * smoothstep(0.0, 0.8, time)
	var rise := 1.0 - ease(time, 4.0) if raised else sin(PI * time) * 0.4
	if Prefs.reduced_motion:
		rise = 0.0
	_turn.rotation = sin(angle * 2.0) * -FLIP_SKEW_RADIANS * rise
	_turn.skew = -_turn.rotation
	_turn.scale = Vector2(maxf(0.02, absf(cos(angle))), 1.0) * (1.0 + FLIP_SWELL * rise)
	_turn.modulate = Color.WHITE.darkened(sin(angle) * 0.35)
	if raised:
		height = rise * 0.6
	if angle > PI / 2.0 and _showing_face != face_up:
		_show_side(face_up)


func _end_flip() -> void:
	if _flip:
		_flip.kill()
		_flip = null
		_turn.transform = Transform2D.IDENTITY
		_turn.modulate = Color.WHITE
		height = 0.0
	_show_side(face_up)


func _show_side(face: bool) -> void:
	_showing_face = face
	_refresh()


func _refresh() -> void:
	if not is_node_ready():
		return
	_face.code = code
	_face.visible = _showing_face and not code.is_empty()
	%Back.visible = not _face.visible
	%Glow.visible = marked
	%Ring.visible = ringed
	%Star.visible = marked
	%Tick.visible = picked
	%Tick.position = %Star.position + (Vector2(0, -20) if marked else Vector2.ZERO)
	var words := PackedStringArray([CardNames.card(code if _face.visible else "")])
	if _seal.rank != 0 and not _face.visible:
		words.append(tr("claimed as %s") % CardNames.one(_seal.rank))
	if marked:
		words.append(tr("matches the claim"))
	if picked:
		words.append(tr("selected"))
	accessibility_name = ", ".join(words)


func _on_landed() -> void:
	Sound.play(&"card_place")
	play_effect(&"land")


func _on_seal_struck() -> void:
	Sound.play(&"stamp")
	play_effect(&"land")
