extends Node
## Keeps the Theme's font sizes at the player's text size.

var _theme: Theme = ThemeDB.get_project_theme()
var _authored: Theme = _theme.duplicate()
var _applied: float = 1.0


func _ready() -> void:
	Prefs.changed.connect(_rescale)
	_rescale()


func _rescale() -> void:
	if is_equal_approx(Prefs.text_scale, _applied):
		return
	_applied = Prefs.text_scale
	# Every control lays itself out again at each change to the Theme, so announce them as one.
	_theme.set_block_signals(true)
	_theme.default_font_size = roundi(_authored.default_font_size * _applied)
	for type: String in _authored.get_font_size_type_list():
		for item: String in _authored.get_font_size_list(type):
			_theme.set_font_size(item, type, roundi(_authored.get_font_size(item, type) * _applied))
	_theme.set_block_signals(false)
	_theme.emit_changed()
