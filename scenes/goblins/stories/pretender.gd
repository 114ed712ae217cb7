extends GoblinStory
## Whoever wears the crown is King, for as long as it stays on.


func _write() -> void:
	var pretender := cast(1, -42)
	var subjects := cast(3, 26)
	var crown := prop(Prop.CROWN, -8, 6)
	pretender.act(Act.INSPECT)
	subjects.act(Act.WATCH)
	beat(1.3)
	pretender.hold(crown).act(Act.GLOAT).say(Mark.SPARKLE)
	subjects.act(Act.BOW)
	beat(1.8)
	pretender.walk(-70)
	subjects.walk(-30, 0, Act.FOLLOW)
	beat()
	pretender.act(Act.DROP)
	crown.toss(18, 0, 50, 360)
	sound(&"clink")
	beat()
	subjects.one(2).hold(crown).act(Act.MISUNDERSTAND)
	subjects.one(0).face(75).act(Act.BOW)
	subjects.one(1).face(75).act(Act.BOW)
	pretender.face(0).act(Act.RAGE)
	beat(2.2)
