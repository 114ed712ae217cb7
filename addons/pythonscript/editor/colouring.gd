@tool
extends EditorSyntaxHighlighter
## Colours Python in the script editor, with the colours that the editor's theme gives GDScript.

const SETTING := "text_editor/theme/highlighting/%s_color"
const WORDS: Dictionary[String, String] = {
	"keyword":
	(
		"False None True and as assert async await class def del from global import in is lambda"
		+ " nonlocal not or self"
	),
	"control_flow_keyword":
	"break case continue elif else except finally for if match pass raise return try while with yield",
	"base_type": "bool bytes dict float int list set str tuple",
}

## A CodeHighlighter does the work. It needs a TextEdit of its own, so it gets a copy of the text.
var _copy: TextEdit
var _copied_version: int = -1


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _copy:
		_copy.free()


func _get_name() -> String:
	return "Python"


func _get_supported_languages() -> PackedStringArray:
	return ["Python"]


func _update_cache() -> void:
	if not _copy:
		_copy = TextEdit.new()
	_copy.syntax_highlighter = _highlighter()
	_copied_version = -1


func _get_line_syntax_highlighting(line: int) -> Dictionary:
	var code := get_text_edit()
	if _copied_version != code.get_version() or _copy.get_line_count() != code.get_line_count():
		_copied_version = code.get_version()
		_copy.text = code.text
		_copy.clear_undo_history()
		_copy.add_theme_color_override(&"font_color", _colour("text"))
		_copy.syntax_highlighter.update_cache()
	return _copy.syntax_highlighter.get_line_syntax_highlighting(line)


static func _highlighter() -> CodeHighlighter:
	var made := CodeHighlighter.new()
	for part: String in ["number", "symbol", "function", "member_variable"]:
		made.set(part + "_color", _colour(part))
	for type: String in ClassDB.get_class_list():
		made.add_keyword_color(type, _colour("engine_type"))
	for kind: int in range(TYPE_STRING, TYPE_MAX):
		made.add_keyword_color(type_string(kind), _colour("base_type"))
	for part: String in WORDS:
		for word: String in WORDS[part].split(" "):
			made.add_keyword_color(word, _colour(part))
	made.add_color_region("#", "", _colour("comment"), true)
	for quote: String in ['"""', "'''", '"', "'"]:
		made.add_color_region(quote, quote, _colour("string"))
	return made


static func _colour(part: String) -> Color:
	return EditorInterface.get_editor_settings().get_setting(SETTING % part)
