extends RunRoom
## The counting house: each lie that was believed comes out of the sack, is turned over and is paid.

const LIE := preload("res://scenes/long_con/rooms/paid_lie.tscn")
const LINE := preload("res://scenes/long_con/rooms/ledger_line.tscn")
const LIE_SECONDS := 0.55
## Each lie is counted in this share of the time of the one before, down to the least.
const QUICKENING := 0.88
const LEAST_SECONDS := 0.16
const BONUS_SECONDS := 0.55
const LONGER_THAN_ANY_COUNT := 3600.0
## The room that a lie takes at its full size, and how many stand in one row.
const LIE_SIZE := Vector2(150, 220)
const LIES_IN_A_ROW := 8
const SOURCES: Dictionary[String, String] = {
	"purse": "His purse",
	"trick": "Tricks",
	"boss": "A boss is beaten",
}

## The coins (x) and hearts (y) counted so far.
var _counted := Vector2i.ZERO
var _count: Tween
var _hurried: bool = false


func _unhandled_input(event: InputEvent) -> void:
	var click := event is InputEventMouseButton and event.is_pressed()
	if _count.is_running() and (click or event.is_action_pressed(&"skip")):
		get_viewport().set_input_as_handled()
		Stage.skip_guard.note_skip()
		_hurried = true
		_count.custom_step(LONGER_THAN_ANY_COUNT)


func show_view(new_view: Dictionary) -> void:
	super(new_view)
	%Rival.seat(view.payout.rival.king)
	%Title.text = tr("He Walks Out") if view.payout.left else tr("The Take")
	_plan_the_count(view.payout)
	if Stage.travelling:
		_count.pause()
		Stage.arrived.connect(_count.play.unbind(1), CONNECT_ONE_SHOT)


func held_back() -> Vector2i:
	var owed := Vector2i(view.payout.total, 0)
	for bonus: Dictionary in view.payout.bonuses:
		owed.y += bonus.hearts
	return owed - _counted


func takes_choices() -> bool:
	return not %Skip.visible


func topics() -> Array[String]:
	var found: Array[String] = []
	if view.payout.lies:
		found.append("payout")
	return found


func _plan_the_count(payout: Dictionary) -> void:
	var nothing := "Out of time: he pays nothing." if payout.left else "No lie was believed."
	var line := _add_line(tr(nothing) if payout.lies.is_empty() else "")
	var seconds := LIE_SECONDS
	_count = create_tween().set_speed_scale(Prefs.presentation_speed)
	_count.tween_callback(_complain)
	for i: int in payout.lies.size():
		_count.tween_callback(_deal_lie.bind(i, seconds))
		_count.tween_callback(_count_lie.bind(i, seconds, line)).set_delay(seconds)
		seconds = maxf(seconds * QUICKENING, LEAST_SECONDS)
	for bonus: Dictionary in payout.bonuses:
		_count.tween_callback(_count_bonus.bind(bonus)).set_delay(BONUS_SECONDS)
	_count.tween_callback(_close_the_ledger).set_delay(BONUS_SECONDS)


func _complain() -> void:
	if view.payout.left:
		%Rival.react(&"gloat")
	else:
		%Rival.react(&"lose", &"lose")


func _deal_lie(index: int, seconds: float) -> void:
	var lie: PaidLie = LIE.instantiate()
	_place(lie, index, view.payout.lies.size())
	%Desk.add_child(lie)
	lie.deal(view.payout.lies[index], %Sack.global_position, 0.0 if _hurried else seconds)


func _count_lie(index: int, seconds: float, line: Control) -> void:
	var lie: PaidLie = %Desk.get_child(index)
	var words := tr_n("{count} lie believed", "{count} lies believed", index + 1)
	lie.expose(0.0 if _hurried else seconds / 2.0)
	if not _hurried:
		Sound.play(&"count", minf(pow(2.0, index / 12.0), 2.0))
	_pay(Vector2i(view.payout.lies[index].coins, 0), lie.global_position)
	line.get_node(^"What").text = words.format({"count": index + 1})
	line.get_node(^"Sum").text = "%+d" % _counted.x


func _close_the_ledger() -> void:
	if view.payout.total:
		Sound.play(&"buy")
	%Skip.hide()
	%Choices.offer(view.options)
	take_focus()


func _count_bonus(bonus: Dictionary) -> void:
	var charm := hud.belt.token_of({"kind": "charm", "id": bonus.charm})
	var line := _add_line(
		ItemWords.name_of(charm.item) if charm else tr(SOURCES.get(bonus.source, ""))
	)
	line.get_node(^"Sum").text = "%+d" % (bonus.coins if bonus.coins else bonus.hearts)
	line.get_node(^"Heart").visible = bonus.coins == 0
	if charm and not _hurried:
		charm.fire()
	_pay(Vector2i(bonus.coins, bonus.hearts), %Rival.global_position)


## Lies stand in one row or two. The more there are the smaller they get, and then they overlap.
func _place(lie: PaidLie, index: int, count: int) -> void:
	var rows := 1 if count <= LIES_IN_A_ROW else 2
	var columns := ceili(float(count) / rows)
	var cell: Vector2 = %Desk.size / Vector2(columns, rows)
	var shrink := clampf(cell.x / LIE_SIZE.x, 0.5, minf(1.0, cell.y / LIE_SIZE.y))
	var across := (index % columns - (columns - 1) / 2.0) * minf(LIE_SIZE.x * shrink, cell.x)
	lie.scale = Vector2.ONE * shrink
	lie.position = Vector2(
		%Desk.size.x / 2.0 + across, cell.y * (floorf(float(index) / columns) + 0.5)
	)


func _add_line(words: String) -> Control:
	var line: Control = LINE.instantiate()
	line.get_node(^"What").text = words
	%Ledger.add_child(line)
	return line


func _pay(amount: Vector2i, from: Vector2) -> void:
	_counted += amount
	%Total.text = str(_counted.x)
	hud.show_view(view, held_back())
	if not _hurried:
		hud.throw_coins(amount.x, from, hud.purse.target())


func _on_choices_chosen(option: Dictionary) -> void:
	chosen.emit(option)
