extends ArenaStory
## Three queue for the last cask. The first drains it, swells, and hiccups the others over.


func _write() -> void:
	var drinker := cast(1, 0)
	var queue := cast(2, -62)
	var cask := own_prop(picture("ale_cask.svg"), 30)
	drinker.face(30).act(Act.INSPECT)
	queue.face(30).act(Act.WATCH)
	beat(1.2)
	drinker.hold(cask, GoblinRole.ON_FACE, -110).act(Act.DRINK).grow(1.4)
	queue.act(Act.RAGE)
	sound(&"bubble")
	beat(2.0)
	cask.toss(62, 6, 24, 90)
	drinker.leap(0, 0, 26, Act.SIT).grow(1.0)
	queue.leap(-74, 8, 22, Act.FAINT)
	sound(&"goblin_hiccup")
	beat(1.4)
	drinker.act(Act.SLEEP)
	queue.act(Act.RECOVER)
	beat(1.6)
