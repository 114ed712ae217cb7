extends GoblinStory
## He brings her a flower. She thinks it is lunch.


func _write() -> void:
	var suitor := cast(1, -66)
	var beloved := cast(1, 36)
	var friend := cast(1, 70, -14)
	var flower := prop(Prop.FLOWER, -48)
	suitor.hold(flower, GoblinRole.IN_HAND).walk(-8).say(Mark.HEART)
	friend.act(Act.WATCH)
	beat()
	suitor.act(Act.BOW).say(Mark.HEART)
	beloved.act(Act.INSPECT)
	beat(1.4)
	beloved.hold(flower, GoblinRole.IN_HAND).act(Act.MISUNDERSTAND)
	suitor.act(Act.WATCH)
	beat(1.3)
	beloved.hold(flower, GoblinRole.ON_FACE, 90).act(Act.GLOAT)
	beat(0.5)
	flower.vanish()
	suitor.act(Act.DROP)
	sound(&"goblin_hiccup")
	beat(1.0)
	beloved.act(Act.DANCE).say(Mark.HEART)
	suitor.leap(-20, 0, 30, Act.FAINT)
	friend.act(Act.CELEBRATE)
	beat(2.0)
