extends Modal
## The Field Manual: a ribbon for each chapter, the book, and the way to the lessons.

const TAB := preload("res://scenes/manual/tab.tscn")
const WHEEL_TURNS: Dictionary[MouseButton, int] = {
	MOUSE_BUTTON_WHEEL_UP: -1, MOUSE_BUTTON_WHEEL_DOWN: 1
}

var _chapter: int = -1

@onready var _chapters: Array = $Manual.chapters()
@onready var _book: ManualBook = %Book
@onready var _tabs: Control = %Tabs


func _ready() -> void:
	for chapter: Dictionary in _chapters:
		var tab: Button = TAB.instantiate()
		tab.text = chapter.tab
		tab.focus_entered.connect(_open.bind(_tabs.get_child_count()))
		tab.gui_input.connect(_on_tab_input)
		_tabs.add_child(tab)
	_tabs.get_child(0).focus_neighbor_top = %Close.get_path()
	_tabs.get_child(-1).focus_neighbor_bottom = %Close.get_path()
	%Close.focus_neighbor_bottom = _tabs.get_child(0).get_path()
	%Lessons.visible = $Lesson.match_in_the_way() != "online"
	_open(0)


func _unhandled_input(event: InputEvent) -> void:
	if is_on_top():
		_turn(Focus.page_turn(event))
	super(event)


func _open(chapter: int, spread: int = 0) -> void:
	if chapter == _chapter:
		return
	if _chapter >= 0:
		_book.flutter(chapter - _chapter)
	_chapter = chapter
	var tab: Button = _tabs.get_child(chapter)
	tab.button_pressed = true
	if get_viewport().gui_get_focus_owner() in _tabs.get_children():
		tab.grab_focus()
	for button: Button in %Footer.find_children("*", "Button"):
		button.focus_neighbor_top = tab.get_path()
	_book.open(_chapters[chapter], spread)


## Turns a leaf, on into the next or the previous chapter if need be.
func _turn(step: int) -> void:
	if step == 0:
		return
	if _book.turn(step):
		_book.flutter(step)
	elif _chapter + step in range(_chapters.size()):
		_open(_chapter + step, 0 if step > 0 else ManualBook.LAST)


func _on_tab_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_left", true) or event.is_action_pressed(&"ui_right", true):
		accept_event()
		_turn(1 if event.is_action_pressed(&"ui_right", true) else -1)


func _on_book_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed:
		var side := 1 if click.position.x > _book.size.x / 2.0 else -1
		var clicked := click.button_index == MOUSE_BUTTON_LEFT
		_turn(side if clicked else WHEEL_TURNS.get(click.button_index, 0))


func _on_book_turned() -> void:
	%Place.text = tr("%d of %d") % [_book.spread() + 1, _book.spreads()]
	%Previous.disabled = _chapter == 0 and _book.spread() == 0
	%Next.disabled = _chapter == _chapters.size() - 1 and _book.spread() == _book.spreads() - 1


func _on_lesson_pressed(game: String) -> void:
	var warning := tr("Your moves are saved. Continue, on the title screen, brings them back.")
	if not $Lesson.match_in_the_way() or await Stage.confirm(tr("Leave for a Lesson?"), warning):
		MatchDirector.start_lesson(game)
