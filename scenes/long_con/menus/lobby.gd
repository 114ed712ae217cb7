extends MenuScreen
## Where a run begins: a kit, a difficulty and a seed, or the Daily Con, or the run under way.

const REMEMBERED_AS := "long_con"
const TILE := preload("res://scenes/long_con/menus/kit_tile.tscn")
const ITEM_SIDE := 68.0

@export var tune: AudioStream

var _kit: Dictionary = {}

@onready var _levels: Array = $LongCon.difficulties()
@onready var _difficulty: OptionRow = %Difficulty


func _ready() -> void:
	Sound.music(tune)
	var last: Dictionary = Menus.recall(REMEMBERED_AS)
	_difficulty.choices = _levels.map(func(level: Dictionary) -> String: return level.name)
	_difficulty.index = maxi(_difficulty.choices.find(str(last.get("difficulty"))), 0)
	var group := ButtonGroup.new()
	for kit: Dictionary in $LongCon.kits():
		var tile := _add_tile(kit, group)
		if _kit.is_empty() or kit.id == str(last.get("kit")):
			tile.button_pressed = true
	Focus.link_row(%Kits)
	_show_saved_run()


func _add_tile(kit: Dictionary, group: ButtonGroup) -> Button:
	var tile: Button = TILE.instantiate()
	%Kits.add_child(tile)
	tile.button_group = group
	tile.accessibility_name = ItemWords.name_of(kit)
	tile.accessibility_description = RunWords.lock(kit.feat) if kit.feat else ItemWords.rule_of(kit)
	tile.get_node(^"%Token").item = kit
	tile.get_node(^"%Token").unknown = not kit.feat.is_empty()
	tile.get_node(^"%Lock").visible = not kit.feat.is_empty()
	tile.get_node(^"%Name").text = kit.name
	tile.toggled.connect(_on_tile_toggled.bind(kit))
	return tile


func _show_saved_run() -> void:
	var saved: Dictionary = $LongCon.view()
	if saved.get("place") == "ended":
		saved = {}
	%Saved.visible = not saved.is_empty()
	%Fresh.visible = saved.is_empty()
	%Daily.visible = saved.is_empty()
	%Abandon.visible = not saved.is_empty()
	%Begin.text = "Continue" if saved else "Begin"
	if saved:
		%Act.text = RunWords.act(saved)
		%Terms.text = RunWords.terms(saved, $LongCon)
		%Hearts.most = saved.max_hearts
		%Hearts.count_to(saved.hearts)
		%Purse.count_to(saved.coins)
		%Route.show_route(saved)
		%Belt.show_build(saved)
	else:
		_show_choice()
	var buttons: Array[Button] = [%Back, %Collection, %Abandon if saved else %Daily, %Begin]
	for i: int in range(1, buttons.size()):
		buttons[i - 1].focus_neighbor_right = buttons[i].get_path()
		buttons[i].focus_neighbor_left = buttons[i - 1].get_path()


func _show_choice() -> void:
	var level: Dictionary = _levels[_difficulty.index]
	%KitRule.text = RunWords.lock(_kit.feat) if _kit.feat else ItemWords.rule_of(_kit)
	var sentences := PackedStringArray([ItemWords.rule_of(level)])
	if level.number > 2:
		sentences.append(tr("The hardships before it hold too."))
	if not level.open:
		sentences.append(tr("Locked until you win at the one before."))
	elif level.won:
		sentences.append(tr("You have won this one."))
	%DifficultyRule.text = " ".join(sentences)


func _start(daily: bool) -> void:
	%Seed.commit()
	var choice := {"kit": _kit.id, "difficulty": _difficulty.index + 1, "seed": %Seed.text}
	var problem: String = MatchDirector.start_run({"daily": true} if daily else choice)
	if problem:
		Stage.refuse(tr(problem))
	elif not daily:
		var level := _difficulty.choices[_difficulty.index]
		Menus.remember(REMEMBERED_AS, {"kit": _kit.id, "difficulty": level})


func _on_tile_toggled(on: bool, kit: Dictionary) -> void:
	if not on:
		return
	_kit = kit
	%KitName.text = kit.name
	%KitHearts.text = str(kit.hearts)
	%KitCoins.text = str(kit.coins)
	for old: Node in %KitItems.get_children():
		old.queue_free()
	for item: Dictionary in kit.charms + kit.tricks:
		%KitItems.add_child(CharmToken.create(item, ITEM_SIDE))
	_show_choice()


func _on_begin_pressed() -> void:
	if %Saved.visible:
		MatchDirector.continue_run()
	else:
		_start(false)


func _on_abandon_pressed() -> void:
	if await RunMenu.confirm_abandoning():
		MatchDirector.abandon_run()
