extends RunRoom
## The Peddler's stall: his wares on a board, and his opinion of each thing that the player does.

const WARE := preload("res://scenes/long_con/rooms/ware.tscn")
const HEART: Dictionary = {"kind": "wares", "id": "heart"}
const SOLD: Dictionary = {"name": "Sold", "rule": "Restocking brings new charms and tricks."}
const SECONDS_A_LETTER := 0.06
const FAREWELL_SECONDS := 0.7
const FLYING_PIXELS := 72.0

## Where on the screen the thing last bought or sold was.
var _last_place: Vector2
## The wares, by the id of the option that buys each.
var _board: Dictionary[String, Ware] = {}
var _described: Ware

@onready var _peddler: King = %Peddler
@onready var _wares: GridContainer = %Wares


func _ready() -> void:
	hud.belt.pressed.connect(_offer_to_buy)
	$Greeting.start()


func show_view(new_view: Dictionary) -> void:
	super(new_view)
	var stock: Dictionary[String, Dictionary] = {}
	for option: Dictionary in options_of("buy") + options_of("heart"):
		stock[option.id] = option
		if option.id not in _board:
			_board[option.id] = WARE.instantiate()
			_board[option.id].chosen.connect(chosen.emit)
			_board[option.id].pointed.connect(_describe.bind(_board[option.id]))
			_wares.add_child(_board[option.id])
	_board.sort()
	_wares.columns = maxi(3, ceili(_board.size() / 2.0))
	for id: String in _board:
		_wares.move_child(_board[id], -1)
		if id in stock:
			_board[id].show_option(stock[id], _item_of(stock[id]))
		else:
			_board[id].sell_out()
	%Restock.text = tr("Restock for {coins}").format({"coins": options_of("restock")[0].price})
	_describe(_described if _described else _wares.get_child(0) if _board else null)
	_price_the_belt.call_deferred()


func lead_up_to(option: Dictionary) -> float:
	if option.id in _board:
		_last_place = _board[option.id].token.get_global_rect().get_center()
	elif option.kind == "sell":
		_last_place = hud.belt.token_of(option.item).get_global_rect().get_center()
	elif option.kind == "go_on":
		_say(&"leave", &"believe")
		return FAREWELL_SECONDS / Prefs.presentation_speed
	return 0.0


func react_to(option: Dictionary) -> void:
	var till := _peddler.global_position
	if option.kind == "sell":
		hud.flight.throw(_picture_of(option.item), _last_place, till, FLYING_PIXELS)
		hud.throw_coins(option.price, till, hud.purse.target())
		_say(&"sold", &"claim")
		return
	Sound.play(&"buy")
	hud.throw_coins(option.price, hud.purse.target(), till)
	match option.kind:
		"buy":
			var home := hud.belt.token_of(option.item).get_global_rect().get_center()
			hud.flight.throw(_picture_of(option.item), _last_place, home, FLYING_PIXELS)
			_say(&"bought", &"gloat")
		"heart":
			hud.flight.throw(_picture_of(HEART), _last_place, hud.hearts.target(), FLYING_PIXELS)
			_say(&"bought_heart", &"believe")
		"restock":
			_wares.propagate_call(&"drop_in")
			_say(&"restock", &"claim")


func refuse(option: Dictionary) -> void:
	if option.refusal in _peddler.lines.by_occasion:
		_say(option.refusal, &"accuse")
	else:
		super(option)


func topics() -> Array[String]:
	var found: Array[String] = ["charms"]
	if view.tricks:
		found.append("tricks")
	if view.charms.size() >= view.charm_slots:
		found.append("selling")
	return found


## Writes up [param ware] on the counter, where the words hide none of the others.
func _describe(ware: Ware) -> void:
	var item: Dictionary = ware.token.item if ware else {}
	_described = ware
	_write_up(item if item else SOLD)


func _write_up(item: Dictionary) -> void:
	ItemWords.write_up(item, %Name, %Kind, %Rule)


func _price_the_belt() -> void:
	for sale: Dictionary in options_of("sell"):
		var price := {"coins": RunWords.coins(sale.price)}
		hud.belt.token_of(sale.item).note = tr("Press to sell it for {coins}.").format(price)


func _offer_to_buy(item: Dictionary) -> void:
	for sale: Dictionary in options_of("sell"):
		if sale.item == item:
			var title := Template.fill(tr("Sell {name}?"), {"name": ItemWords.name_of(item)})
			var terms := tr("The Peddler offers {coins}.").format(
				{"coins": RunWords.coins(sale.price)}
			)
			if await Stage.confirm(title, terms, tr("Sell"), tr("Keep It")):
				chosen.emit(sale)


func _item_of(option: Dictionary) -> Dictionary:
	return option.item if option.item else HEART.merged({"name": option.words, "rule": option.rule})


func _picture_of(item: Dictionary) -> Texture2D:
	return ItemArt.picture(item.kind, item.id)


func _say(occasion: StringName, mood: StringName) -> void:
	var line := _peddler.line(occasion)
	var seconds := 1.5 + line.length() * SECONDS_A_LETTER
	_peddler.act(mood)
	_peddler.talk(seconds * 0.35)
	%Bubble.say(line, seconds)
	$Greeting.stop()
	$Patter.start()


func _on_restock_pointed() -> void:
	var restock: Dictionary = options_of("restock")[0]
	_write_up({"name": restock.words, "rule": restock.rule})


func _on_restock_pressed() -> void:
	chosen.emit(options_of("restock")[0])


func _on_leave_pressed() -> void:
	chosen.emit(options_of("go_on")[0])
