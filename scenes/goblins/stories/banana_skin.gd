extends GoblinStory
## The safety inspector steps round the banana skin, and then steps back to admire his work.


func _write() -> void:
	var inspector := cast(1, -62)
	var onlookers := cast(2, 50, -14)
	var skin := prop(Prop.BANANA, -8, 2)
	onlookers.act(Act.WATCH)
	inspector.walk(-34)
	beat()
	inspector.act(Act.INSPECT)
	beat(1.3)
	inspector.leap(22, 0, 32, Act.GLOAT)
	beat(0.4)
	onlookers.act(Act.CELEBRATE)
	inspector.act(Act.BOW)
	beat(1.3)
	inspector.leap(-6, 0, 5)
	beat()
	inspector.leap(-30, 4, 64, Act.FAINT)
	skin.toss(50, -12, 70, 360)
	sound(&"boing")
	onlookers.act(Act.GASP)
	beat()
	onlookers.one(0).hold(skin, Vector2(0, 40)).act(Act.MISUNDERSTAND)
	onlookers.one(1).act(Act.LAUGH)
	beat(1.8)
