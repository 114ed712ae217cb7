extends Modal
## The settings overlay: a page of rows for each topic, and a note on the row in focus.

const PACK_LIST := "res://scenes/packs/pack_list.tscn"

@onready var _pages: TabContainer = %Pages
@onready var _hint: Label = %Hint
@onready var _trial: DisplayTrial = $DisplayTrial
@onready var _name_field: TextField = %NameField


func _ready() -> void:
	get_viewport().gui_focus_changed.connect(_explain)
	for row: Control in _pages.find_children("*", "PanelContainer", true, false):
		row.mouse_entered.connect(_explain.bind(row))
		if row is SettingRow:
			(row as SettingRow).proposed.connect(_trial.propose)
	_pages.get_tab_bar().accessibility_name = "Pages"
	_name_field.text = Prefs.player_name
	_explain(_pages)


## A line of text would take Page Up and Page Down for its caret.
func _input(event: InputEvent) -> void:
	if get_viewport().gui_get_focus_owner() is LineEdit:
		_turn_page(event)


func _unhandled_input(event: InputEvent) -> void:
	_turn_page(event)
	super(event)


## Closes the overlay, after asking about a display change that is still on trial.
func close() -> void:
	var question := _trial.ask()
	if question:
		question.closed.connect(close, CONNECT_DEFERRED)
	else:
		_name_field.commit()
		super()


func _turn_page(event: InputEvent) -> void:
	var step := Focus.page_turn(event)
	if step != 0 and is_on_top():
		get_viewport().set_input_as_handled()
		_pages.current_tab = posmod(_pages.current_tab + step, _pages.get_tab_count())
		_focus_page.call_deferred()


func _focus_page() -> void:
	Focus.take(_pages.get_current_tab_control())


## Shows the description of a control, or of the nearest thing around it that has one.
func _explain(control: Control) -> void:
	while control and is_ancestor_of(control):
		if control.accessibility_description:
			_hint.text = control.accessibility_description
			return
		control = control.get_parent_control()


func _on_page_turned(_page: int) -> void:
	if is_node_ready():
		Sound.play(&"page")
		_explain(_pages)


func _on_name_committed(text: String) -> void:
	Prefs.store(&"player_name", text)
	_name_field.text = Prefs.player_name


func _on_folder_pressed() -> void:
	var folder: String = OwnContent.prepare_folder()
	if folder:
		# A console or a bare desktop has no file manager, so the place is told as well.
		Stage.notify(tr("Your files go in %s") % folder)
		OS.shell_show_in_file_manager(folder)


func _on_packs_pressed() -> void:
	Stage.open(PACK_LIST)


func _on_reset_pressed() -> void:
	var question := {
		"title": tr("Back to the defaults?"),
		"text": tr("Only the %s page is reset.") % tr(_pages.get_tab_title(_pages.current_tab)),
		"yes": tr("Reset"),
	}
	var dialog := _trial.ask()
	if not dialog:
		dialog = Stage.open(Stage.CONFIRM, question)
		dialog.answered.connect(_reset_page)


func _reset_page(confirmed: bool) -> void:
	if not confirmed:
		return
	var defaults: Dictionary = Settings.defaults()
	var keys: Array[StringName] = []
	for row: Node in _pages.get_current_tab_control().find_children("*", "", true, false):
		var setting := row as SettingRow
		if row is BindingRow:
			keys.append_array([&"keys", &"buttons"])
		elif setting and setting.on_trial:
			_trial.propose(setting.key, defaults[setting.key])
		elif setting:
			keys.append(setting.key)
	Settings.reset(keys)
