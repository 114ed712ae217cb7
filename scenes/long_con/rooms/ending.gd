extends RunRoom
## The story of a finished run: a poster of the player, the route, the build, the best lie, the seed
## and any feats.

const FEAT := preload("res://scenes/long_con/rooms/feat.tscn")
const OPENED_SIDE := 44.0


func show_view(new_view: Dictionary) -> void:
	super(new_view)
	var ending: Dictionary = view.ending
	$Hallway.dress(view.arenas[view.act])
	%Title.text = tr("You Got Away With It!") if ending.won else tr("The Jig Is Up")
	%Verdict.text = tr("WANTED") if ending.won else tr("CAUGHT")
	%Where.text = tr("Still at large") if ending.won else RunWords.act(view)
	%Portrait.act(&"win" if ending.won else &"lose")
	%Bars.visible = not ending.won
	%Route.show_route(view)
	%Belt.show_build(view)
	%Seed.text = RunWords.terms(view, $LongCon)
	%Copy.visible = not view.seed.is_empty()
	_show_best_lie(ending.best_lie)
	for feat: Dictionary in view.feats:
		_add_feat(feat)
	%Feats.visible = not view.feats.is_empty()
	if ending.won:
		$Hallway.populate()
		$Cannons.propagate_call(&"burst")
		Sound.play(&"fanfare_king")
	elif view.feats:
		Sound.play(&"unlock")


func _show_best_lie(lie: Variant) -> void:
	%Card.visible = lie != null
	if lie:
		%Card.code = lie.card
		var values := {
			"card": CardNames.card(lie.card),
			"claim": CardNames.one(lie.claim),
			"rival": _name_of(lie.rival)
		}
		%Lie.text = Template.fill(tr("Best lie: the {card}, sold to {rival} as {claim}."), values)


func _name_of(king: String) -> String:
	for step: Dictionary in view.route:
		if step.door and step.door.rival and step.door.rival.king == king:
			return tr(step.door.name)
	return king


func _add_feat(feat: Dictionary) -> void:
	var row: Control = FEAT.instantiate()
	row.get_node(^"Medal").item = feat.merged({"kind": "feat"})
	row.get_node(^"Name").text = feat.name
	var kits: Array = $LongCon.kits().filter(
		func(kit: Dictionary) -> bool: return kit.id in feat.kits
	)
	for item: Dictionary in feat.charms + kits:
		var token := CharmToken.create(item, OPENED_SIDE)
		token.note = tr("Open from your next run on.")
		row.add_child(token)
	%Feats.add_child(row)


func _on_copy_pressed() -> void:
	DisplayServer.clipboard_set(view.seed)
	Stage.notify(tr("The seed is copied. Dare a friend to do better."))


func _on_done_pressed() -> void:
	Stage.go(RunScreen.LOBBY)
