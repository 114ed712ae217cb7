class_name ParleyLine
extends HBoxContainer
## One speaker's face and words. The player's own stand at the right.

## The widest that the words run, times the text size.
const WRAP_PIXELS := 690.0
const FADE_SECONDS := 0.18
const TALK_SECONDS := 0.5

@onready var _portrait: KingPortrait = $Portrait
@onready var _words: Label = %Words


## Shows what was [param said] in a duel with [param king]. [param won] is null before it.
func write(said: Dictionary, king: Dictionary, won: Variant) -> void:
	var own: bool = said.speaker == "you"
	var coached: bool = said.speaker == "coach"
	var speaker: String = "You" if own else "Professor Fib" if coached else king.name
	_words.text = tr(said.words)
	_words.accessibility_name = "%s: %s" % [tr(speaker), _words.text]
	var font := _words.get_theme_font(&"font")
	var font_size := _words.get_theme_font_size(&"font_size")
	var width := font.get_string_size(_words.text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size)
	custom_minimum_size.x = WRAP_PIXELS * Prefs.text_scale + 150.0
	_words.custom_minimum_size.x = minf(width.x + 2.0, WRAP_PIXELS * Prefs.text_scale)
	$Stand.visible = coached
	_portrait.visible = not coached
	_portrait.character = "player" if own else king.character
	if won != null:
		_portrait.act(&"win" if won == own else &"lose")
	if own:
		alignment = ALIGNMENT_END
		move_child(_portrait, -1)


## Comes into view after [param seconds], and has its speaker say it.
func speak_in(seconds: float) -> void:
	modulate.a = 0.0
	var entrance := create_tween()
	entrance.tween_interval(seconds)
	entrance.tween_callback(_speak)
	entrance.tween_property(self, ^"modulate:a", 1.0, FADE_SECONDS)


func _speak() -> void:
	if _portrait.visible:
		_portrait.king.talk(TALK_SECONDS)
	else:
		$Stand/Coach.talk(_words.text)
