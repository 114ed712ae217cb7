class_name RunDoor
extends Button
## One way on: a half door with whoever waits behind it, and a plate that says what is on offer.

const PEDDLER := preload("res://scenes/long_con/rooms/peddler.tscn")
const ART := "res://assets/long_con/doors/%s.svg"
## A door with less room than this shares a torch with its neighbour.
const TWO_SCONCES_WIDTH := 440.0
const OPEN_SECONDS := 0.5
## The width of the leaf that tokens hang on, and the largest token, in pixels.
const RACK_WIDTH := 190.0
const TOKEN_SIDE := 62.0
const PRIZE_SIDE := 52.0

var _king: King

@onready var _plate: PanelContainer = %Plate


## The focus ring goes round the plate alone.
func _draw() -> void:
	if has_focus(true):
		var ring := ThemeDB.get_project_theme().get_stylebox(&"focus", &"Button")
		draw_style_box(ring, _plate.get_rect().grow(2))


## Shows [param door]. Up from its tokens leads to [param above].
func show_door(door: Dictionary, above: Control) -> void:
	focus_neighbor_top = above.get_path()
	%Frame.texture = load(ART % door.kind)
	%Leaf.texture = load(ART % (door.kind + "_leaf"))
	%SecondSconce.visible = custom_minimum_size.x >= TWO_SCONCES_WIDTH
	%Name.text = ItemWords.name_of(door)
	%Terms.text = ItemWords.rule_of(door)
	match door.kind:
		"rival", "boss":
			_show_rival(door.rival)
		"peddler":
			_seat(PEDDLER.instantiate())
		"side_match":
			%Icon.drawing = ItemArt.side_match(door.id)
		"encounter":
			%Host.texture = ItemArt.picture("doors/hosts", door.id)
	accessibility_name = %Name.text
	accessibility_description += %Terms.text


## Swings open. Returns the seconds that it takes.
func open() -> float:
	Sound.play(&"door_open")
	%Rack.hide()
	var seconds: float = OPEN_SECONDS / Prefs.presentation_speed
	var swing := create_tween().set_parallel().set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_CUBIC)
	swing.tween_property(%Occupant, ^"modulate:a", 0.0, seconds / 3.0)
	swing.tween_property(%Light, ^"modulate:a", 1.0, seconds / 2.0)
	swing.tween_property(%Leaf, ^"scale:x", -0.3, 0.0 if Prefs.reduced_motion else seconds)
	return seconds


func _show_rival(rival: Dictionary) -> void:
	var items: Array = rival.holds
	_seat(King.summon(rival.king))
	%Figures.show()
	%Figures.custom_minimum_size.y = PRIZE_SIDE
	accessibility_description = tr("Hearts {hp}. Purse {purse}. ").format(rival)
	%Hearts.text = str(rival.hp)
	%Prize.text = "%+d" % rival.purse
	if rival.boss:
		var law := {"name": ItemWords.name_of(items[0]), "rule": ItemWords.rule_of(items[0])}
		%Terms.text = Template.fill(tr("His law, {name}: {rule}"), law)
		%Terms.add_theme_color_override(&"font_color", Palette.PARCHMENT)
	else:
		%Terms.text = _habits_of(rival.king)
	var tokens: Array[Control] = []
	var side := TOKEN_SIDE if items.size() <= 3 else RACK_WIDTH / 4.0
	for item: Dictionary in items:
		tokens.append(CharmToken.create(item, side))
		%Rack.add_child(tokens[-1])
	tokens.append(%Stakes)
	if rival.prize:
		tokens.append(CharmToken.create(rival.prize, PRIZE_SIDE))
		(tokens[-1] as CharmToken).note = tr("Yours if you beat him.")
		%Figures.add_child(tokens[-1])
	_link(tokens)


func _habits_of(king: String) -> String:
	for personality: Dictionary in Menus.entries("personality"):
		if personality.id == king:
			return tr(personality.description)
	return ""


## Up leads from the door to its tokens, left and right step along them, and down leads back.
func _link(tokens: Array[Control]) -> void:
	for i: int in tokens.size():
		tokens[i].focus_neighbor_top = focus_neighbor_top
		tokens[i].focus_neighbor_bottom = get_path()
		tokens[i].focus_neighbor_left = tokens[i - 1].get_path()
		tokens[i].focus_neighbor_right = tokens[(i + 1) % tokens.size()].get_path()
	focus_neighbor_top = tokens[0].get_path()


func _seat(king: King) -> void:
	_king = king
	king.at_table = false
	%Seat.add_child(king)


func _on_focus_changed() -> void:
	var lit := has_focus()
	_plate.theme_type_variation = &"ActivePlatePanel" if lit else &"PlatePanel"
	create_tween().tween_property(%Halo, ^"modulate:a", float(lit), 0.2)
	if lit and _king:
		_king.act(&"claim")
