extends RunRoom
## The counting house: each lie that was believed comes out of the sack, is turned over and is paid.

const LIE := preload("res://scenes/long_con/rooms/paid_lie.tscn")
const LINE := preload("res://scenes/long_con/rooms/ledger_line.tscn")
const LIE_SECONDS := 0.55
## Each lie is counted in this share of the time of the one before, down to the least.
const QUICKENING := 0.88
const LEAST_SECONDS := 0.16
const BONUS_SECONDS := 0.55
const LIE_WIDTH := 104.0
const LIES_IN_A_ROW := 7
const SOURCES: Dictionary[String, String] = {
	"purse": "His purse",
	"trick": "Tricks",
	"boss": "A boss is beaten",
}

## The coins (x) and hearts (y) counted so far.
var _counted := Vector2i.ZERO
var _counting: bool = true
var _hurried: bool = false


func _unhandled_input(event: InputEvent) -> void:
	var click := event is InputEventMouseButton and event.is_pressed()
	if _counting and (click or event.is_action_pressed(&"skip")):
		get_viewport().set_input_as_handled()
		Stage.skip_guard.note_skip()
		_hurried = true


func show_view(new_view: Dictionary) -> void:
	super(new_view)
	%Rival.seat(view.payout.rival.king)
	%Title.text = tr("He Walks Out") if view.payout.left else tr("The Take")
	_count.call_deferred()


func held_back() -> Vector2i:
	var owed := Vector2i(view.payout.total, 0)
	for bonus: Dictionary in view.payout.bonuses:
		owed.y += bonus.hearts
	return owed - _counted


func topics() -> Array[String]:
	var found: Array[String] = []
	if view.payout.lies:
		found.append("payout")
	return found


func _count() -> void:
	var payout: Dictionary = view.payout
	if Stage.travelling:
		await Stage.arrived
	%Rival.react(&"gloat" if payout.left else &"lose", &"" if payout.left else &"lose")
	await _count_lies(payout.lies)
	for bonus: Dictionary in payout.bonuses:
		_count_bonus(bonus)
		await _pause(BONUS_SECONDS)
	_counting = false
	if payout.total:
		Sound.play(&"buy")
	%Skip.hide()
	%Choices.offer(view.options)
	take_focus()


func _count_lies(lies: Array) -> void:
	var line := _add_line(
		tr("Out of time: he pays nothing." if view.payout.left else "No lie was believed.")
	)
	var seconds := LIE_SECONDS
	for i: int in lies.size():
		var lie: PaidLie = LIE.instantiate()
		lie.position = _place_of(i, lies.size())
		%Desk.add_child(lie)
		lie.deal(lies[i], %Sack.global_position, 0.0 if _hurried else seconds)
		await _pause(seconds)
		lie.expose(0.0 if _hurried else seconds / 2.0)
		if not _hurried:
			Sound.play(&"count", minf(pow(2.0, i / 12.0), 2.0))
		_pay(Vector2i(lies[i].coins, 0), lie.global_position)
		var count := tr_n("{count} lie believed", "{count} lies believed", i + 1)
		line.get_node(^"What").text = count.format({"count": i + 1})
		line.get_node(^"Sum").text = "%+d" % _counted.x
		seconds = maxf(seconds * QUICKENING, LEAST_SECONDS)
	await _pause(BONUS_SECONDS)


func _count_bonus(bonus: Dictionary) -> void:
	var charm := hud.belt.token_of({"kind": "charm", "id": bonus.charm})
	var line := _add_line(
		ItemArt.name_of(charm.item) if charm else tr(SOURCES.get(bonus.source, ""))
	)
	line.get_node(^"Sum").text = "%+d" % (bonus.coins if bonus.coins else bonus.hearts)
	line.get_node(^"Heart").visible = bonus.coins == 0
	if charm and not _hurried:
		charm.fire()
	_pay(Vector2i(bonus.coins, bonus.hearts), %Rival.global_position)


## Lies stand in one row or two, and overlap if there are many.
func _place_of(index: int, count: int) -> Vector2:
	var desk: Vector2 = %Desk.size
	var rows := 1 if count <= LIES_IN_A_ROW else 2
	var columns := ceili(float(count) / rows)
	var pitch := minf(LIE_WIDTH, desk.x / columns)
	var across := (index % columns - (columns - 1) / 2.0) * pitch
	return Vector2(desk.x / 2.0 + across, desk.y * (floori(float(index) / columns) + 0.5) / rows)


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


func _pause(seconds: float) -> void:
	if not _hurried:
		await wait(seconds)


func _on_choices_chosen(option: Dictionary) -> void:
	chosen.emit(option)
