extends GoblinStory
## Three stand on each other's heads to see the top of an apple that is on the floor.


func _write() -> void:
	var bottom := cast(1, 0)
	var middle := cast(1, -30)
	var top := cast(1, -56)
	var passer := cast(1, 74, 8)
	var apple := prop(Prop.APPLE, 34, 6)
	bottom.face(34).act(Act.INSPECT)
	middle.act(Act.STAND).say(Mark.IDEA)
	beat(1.3)
	bottom.act(Act.CARRY)
	middle.climb(0, 42, Act.CARRY)
	beat(0.7)
	top.climb(0, 84, Act.INSPECT)
	beat(1.4)
	passer.walk(50, 8)
	beat()
	passer.hold(apple, GoblinRole.IN_HAND).walk(72, 14)
	bottom.act(Act.DROP)
	beat(0.5)
	middle.leap(-34, 8, 16, Act.RECOVER)
	top.leap(-50, -8, 20, Act.FAINT)
	sound(&"thud")
	beat(1.8)
