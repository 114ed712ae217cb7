extends MenuScreen
## Past Matches: every kept match, a page at a time, to continue, review or delete.

const ROW := preload("res://scenes/history/match_row.tscn")
const ROWS := 7

var _page: int = 0

@onready var _filter: OptionRow = %Filter


func _ready() -> void:
	_filter.choices = Menus.past_filters()
	for _row: int in ROWS:
		var row: MatchRow = ROW.instantiate()
		%Matches.add_child(row)
		row.deleted.connect(_on_row_deleted.bind(row))
	_turn_to(0)
	if %Matches.get_child(0).visible:
		first_focus = %Matches.get_child(0).get_node(^"%Open")


func _turn_to(page: int) -> void:
	var found: Dictionary = Menus.past_matches(_filter.choices[_filter.index], page, ROWS)
	_page = found.page
	for row: MatchRow in %Matches.get_children():
		row.visible = row.get_index() < found.matches.size()
		if row.visible:
			row.show_match(found.matches[row.get_index()])
	%Empty.visible = found.matches.is_empty()
	%Page.text = tr("Page {page} of {pages}").format({"page": _page + 1, "pages": found.pages})
	for button: Button in [%Newest, %Newer]:
		button.disabled = _page == 0
	for button: Button in [%Older, %Oldest]:
		button.disabled = _page == found.pages - 1


func _on_turn_pressed(pages: int) -> void:
	_turn_to(_page + pages)


func _on_filter_stepped() -> void:
	_turn_to(0)


func _on_row_deleted(row: MatchRow) -> void:
	_turn_to(_page)
	if not row.visible:
		_filter.grab_focus()
