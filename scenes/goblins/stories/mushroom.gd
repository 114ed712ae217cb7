extends GoblinStory
## One bite makes him a giant. It wears off at the worst moment.


func _write() -> void:
	var runt := cast(1, -30)
	var bullies := cast(2, 34)
	var mushroom := prop(Prop.MUSHROOM, -56, 4)
	runt.grow(0.75).act(Act.SULK)
	bullies.act(Act.LAUGH)
	beat(1.4)
	runt.face(-75).act(Act.INSPECT)
	beat(1.2)
	mushroom.vanish()
	runt.face(75).grow(1.75).act(Act.GLOAT)
	bullies.act(Act.GASP)
	sound(&"boing")
	beat(1.2)
	runt.walk(14, 0, Act.RAGE)
	bullies.walk(52, -8, Act.PANIC)
	beat(1.0)
	runt.grow(0.55).act(Act.DROP)
	bullies.act(Act.INSPECT).face(0)
	beat(1.2)
	runt.walk(-72, 10, Act.PANIC)
	bullies.walk(-40, 8, Act.RAGE)
	beat(0.8)
