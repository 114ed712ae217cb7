class_name ManualPassage
extends HBoxContainer
## A few lines of the manual, with a heading and a small picture if they have them.

const MODEL := preload("res://scenes/manual/goblin_model.tscn")
const PORTRAIT := preload("res://scenes/kings/portrait.tscn")
const PROMPT := preload("res://scenes/ui/prompt.tscn")
const CARD_SCALE := 0.38
## Each card of a fan is this far from the last, in pixels and in degrees.
const FAN_STEP := 10.0
const FAN_DEGREES := 7.0
const FEET := Vector2(0, 30)

@onready var _picture: Control = $Picture
@onready var _centre: Control = $Picture/Centre


## Shows [param passage], as the Manual node gives it.
func write(passage: Dictionary) -> void:
	%Heading.text = _fill(passage.heading, passage.facts)
	%Heading.visible = not passage.heading.is_empty()
	%Text.text = _fill(passage.text, passage.facts)
	var words: PackedStringArray = passage.picture.split(" ", false)
	_picture.visible = not words.is_empty() and words[0] != "keys"
	if words:
		call("_picture_%s" % words[0], words.slice(1))


func _fill(template: String, facts: Dictionary) -> String:
	var words := {"call": tr("Call Bluff") if Prefs.family_words else tr("Call Bullshit")}
	for key: String in facts:
		words[key] = tr(str(facts[key]))
	return Template.fill(tr(template), words).strip_edges()


func _picture_cards(codes: PackedStringArray) -> void:
	for i: int in codes.size():
		var card := Card.create("" if codes[i] == "BACK" else codes[i])
		var along := i - (codes.size() - 1) / 2.0
		card.face_up = not card.code.is_empty()
		_centre.add_child(card)
		card.fly_to(Vector2(along * FAN_STEP, 0), along * FAN_DEGREES, CARD_SCALE, 0.0)


func _picture_goblin(acts: PackedStringArray) -> void:
	var model: GoblinModel = MODEL.instantiate()
	model.act = GoblinActs.Act[acts[0]]
	model.head = posmod(%Text.text.hash(), GoblinSheet.EVERYDAY_HEADS.y)
	model.position = FEET
	_centre.add_child(model)
	model.hush()


func _picture_prop(props: PackedStringArray) -> void:
	%Prop.region_rect = GoblinSheet.prop(GoblinSheet.Prop[props[0]])
	%Prop.show()


func _picture_item(kind_and_id: PackedStringArray) -> void:
	var picture := SharpPicture.new()
	picture.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	picture.drawing = ItemArt.picture(kind_and_id[0], kind_and_id[1])
	picture.size = Vector2.ONE * _picture.custom_minimum_size.y
	picture.position = -picture.size / 2.0
	_centre.add_child(picture)


func _picture_king(characters: PackedStringArray) -> void:
	var portrait: KingPortrait = PORTRAIT.instantiate()
	portrait.character = " ".join(characters)
	portrait.size = _picture.custom_minimum_size
	portrait.position = -portrait.size / 2.0
	_centre.add_child(portrait)


func _picture_keys(actions: PackedStringArray) -> void:
	$Keys.show()
	for action: String in actions:
		var prompt: Prompt = PROMPT.instantiate()
		prompt.action = action
		prompt.alignment = ALIGNMENT_CENTER
		$Keys.add_child(prompt)
