extends TaleRoom
## The bed. The player's King sits up in it until he has chosen, and then sleeps.

const HEART := preload("res://assets/ui/heart.svg")
const HEART_PIXELS := 40.0
const NIGHT := Color(0.62, 0.62, 0.86)


func show_view(new_view: Dictionary) -> void:
	super(new_view)
	if view.change and view.change.hearts:
		_fall_asleep()
	elif view.change:
		%Sleeper.act(&"gloat")


func react_to(_option: Dictionary) -> void:
	var bed: Vector2 = %Sleeper.mouth_position()
	hud.flight.throw(HEART, bed, hud.hearts.target(), HEART_PIXELS, view.change.hearts)
	hud.throw_coins(view.change.coins, bed, hud.purse.target())


func _opening() -> String:
	return tr("It is still warm, and the mattress clinks.")


func _fall_asleep() -> void:
	var face: KingFace = %Sleeper.get_node(^"%Face")
	%Sleeper.get_node(^"Moods").active = false
	face.lids = KingFace.Lids.SHUT
	face.mouth = KingFace.Mouth.OH
	face.ear_droop = 18.0
	%Candle.hide()
	%Snores.emitting = not Prefs.reduced_motion
	create_tween().tween_property($Scenery, ^"modulate", NIGHT, 0.6)
	Sound.play(&"lullaby")
