extends "res://scenes/match/results.gd"
## The end of a game of Bluff: places, the evening's score, awards, and the lies that got through.

const AWARD := preload("res://scenes/bluff/award.tscn")
const POINTS := preload("res://scenes/bluff/points.tscn")
const PORTRAIT := Vector2(104, 104)
const COLUMN_PIXELS := 176.0
const LIES_A_PAGE := 3

var _lies: Array = []


func enter(args: Dictionary) -> void:
	super(args)
	var ending: Dictionary = _screen.view.ending
	if _screen.seat < 0:
		title = "Game Over"
		%Review.hide()
	elif _screen.seat in _screen.view.out.slice(1):
		title = tr("%s Place") % BluffWords.place(ending.places[_screen.seat])
	var seats := _screen.ranking(args.outcome.winners)
	for place: int in seats.size():
		_add_points(%Standings.get_child(place), seats[place], ending.points[seats[place]])
	var words := BluffWords.new(_screen)
	for award: Dictionary in ending.awards:
		var row := AWARD.instantiate()
		row.get_node(^"%Title").text = words.award_title(award)
		row.get_node(^"%Deed").text = words.award_deed(award)
		%Awards.add_child(row)
	%Awards.visible = not ending.awards.is_empty()
	%Confessions.visible = ending.lies != null
	_list_lies(ending.lies if ending.lies else [])


func _add_points(standing: Standing, seat: int, earned: int) -> void:
	standing.portrait.custom_minimum_size = PORTRAIT
	standing.custom_minimum_size.x = COLUMN_PIXELS * Prefs.text_scale
	var label: Label = standing.get_node(^"Name")
	label.autowrap_mode = TextServer.AUTOWRAP_OFF
	label.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	var player: Dictionary = _screen.intro.players[seat]
	for row: Dictionary in _screen.occasion.score():
		if row.name == player.name and row.character == player.character:
			var points: Label = POINTS.instantiate()
			points.text = BluffWords.score(row.points, earned, row.wins)
			standing.add_child(points)


func _list_lies(lies: Array) -> void:
	_lies = lies
	var pages: PackedStringArray = []
	for first: int in range(0, _lies.size(), LIES_A_PAGE):
		var last := mini(first + LIES_A_PAGE, _lies.size())
		var facts := {"first": first + 1, "last": last, "count": _lies.size()}
		pages.append(tr("{first}–{last} of {count}").format(facts))
	%Pages.choices = pages
	_show_page(0)


func _show_page(page: int) -> void:
	var claims: Array = []
	var liars: Array = []
	for lie: Dictionary in _lies.slice(page * LIES_A_PAGE, (page + 1) * LIES_A_PAGE):
		claims.append(
			{"rank": lie.rank, "count": lie.cards.size(), "shown": lie.cards, "lie": true}
		)
		liars.append(_screen.name_of(lie.seat))
	%Lies.show_claims(claims, liars)


func _on_log_pressed() -> void:
	Stage.open(BluffScreen.LOG, {"screen": _screen})
