extends Node
## Names, animates and interrupts cards, hands and piles, and reports where they ended up.


func _ready() -> void:
	var facts := {
		"names": _names(),
		"deck": await _deck(),
		"interrupted": await _interrupted(),
		"hand": await _hand(),
		"piles": await _piles(),
	}
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


func _names() -> Array[String]:
	return [
		CardNames.rank(13),
		CardNames.one(8),
		CardNames.plural(6),
		CardNames.many(12, 1),
		CardNames.many(12, 2),
		CardNames.many(14, 7),
		CardNames.card("TS"),
		CardNames.card("RESET"),
		CardNames.card(""),
	]


func _deck() -> Dictionary:
	var card := Card.create("RESET")
	card.face_up = true
	add_child(card)
	var face: CardFace = card.get_node("%Face")
	var names := [card.accessibility_name]
	var inks := {false: {}, true: {}}
	for suit: String in CardNames.SUIT_LETTERS:
		for rank: String in CardNames.RANK_LETTERS:
			card.code = rank + suit
			names.append(card.accessibility_name)
			await _frames(1)
		for four: bool in inks:
			Prefs.four_colour_suits = four
			inks[four][face.ink()] = true
	var pips := {}
	for rank: int in CardFace.PIPS:
		pips[rank] = 0
		for pip: Vector2 in CardFace.PIPS[rank]:
			pips[rank] += 1 if pip.x == 0.0 else 2
	return {"names": names, "inks": [inks[false].size(), inks[true].size()], "pips": pips}


func _interrupted() -> Dictionary:
	var card := Card.create("4S")
	add_child(card)
	card.stamp(13, 0.3)
	card.flip(true, 1.0)
	card.fly_to(Vector2(900, 100), 40.0, 2.0, 1.0)
	await _frames(10)
	var in_suspense := card.accessibility_name
	card.fly_to(Vector2(640, 430), 5.0, 0.9, 0.2)
	card.flip(false, 0.5)
	card.flip(true, 0.1)
	await _frames(90)
	var turn: Node2D = card.get_node("%Turn")
	return {
		"in_suspense": in_suspense,
		"name": card.accessibility_name,
		"pose": [card.centre.x, card.centre.y, card.rotation_degrees, card.scale.x, card.height],
		"flat": turn.transform.is_equal_approx(Transform2D.IDENTITY),
	}


func _hand() -> Dictionary:
	var layer := CanvasLayer.new()
	var hand: Hand = preload("res://scenes/cards/hand.tscn").instantiate()
	layer.offset = Vector2(200, 40)
	hand.position = Vector2(170, 520)
	add_child(layer)
	layer.add_child(hand)
	hand.show_cards(["RESET", "KH", "2C", "AS", "TD"])
	hand.mark(13)
	hand.deal("KC", Vector2(298, 432), 0.3)
	var dealt_from := _on_screen(hand.cards()[2])
	hand.show_cards(["RESET", "KH", "2C", "KC", "TD"])
	await _frames(30)
	var names := hand.cards().map(func(card: Card) -> String: return card.accessibility_name)
	var before := _on_screen(hand.cards()[0])
	var released := hand.release("2C", self)
	await _frames(30)
	return {
		"names": names,
		"dealt_from": [dealt_from.x, dealt_from.y],
		"release_moved": before.distance_to(_on_screen(released)),
		"released_twice": hand.release("2C") != null,
	}


func _piles() -> Dictionary:
	var pile: CardPile = preload("res://scenes/cards/card_pile.tscn").instantiate()
	var fan: BackFan = preload("res://scenes/cards/back_fan.tscn").instantiate()
	add_child(pile)
	add_child(fan)
	pile.caption = "Deck"
	pile.count = 33
	fan.count = 50
	var top := pile.top_centre()
	pile.shuffle(0.5)
	await _frames(5)
	var moved := pile.top_centre() != top
	pile.shuffle(0.2)
	await _frames(120)
	return {
		"caption": pile.get_node("Caption").text,
		"riffled": moved,
		"squared_up": pile.top_centre() == top,
		"fan_at_rest": not fan.is_processing(),
	}


func _on_screen(card: Card) -> Vector2:
	return card.get_global_transform_with_canvas() * (Card.SIZE / 2.0)


func _frames(count: int) -> void:
	for _frame: int in count:
		await get_tree().process_frame
