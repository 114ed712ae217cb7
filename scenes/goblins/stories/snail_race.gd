extends GoblinStory
## The snail race is too much excitement for anyone to stay awake through.


func _write() -> void:
	var fans := cast(3, -44, -18, 30)
	var marshal := cast(1, 66, -4)
	var snail := prop(Prop.SNAIL, -56, 14)
	var flag := prop(Prop.FLAG, 56)
	marshal.hold(flag, GoblinRole.IN_HAND).act(Act.POINT)
	fans.act(Act.CELEBRATE)
	snail.glide(-48, 14, 1.8)
	beat()
	fans.act(Act.WATCH)
	snail.glide(-42, 14, 1.4)
	beat()
	fans.act(Act.SLEEP)
	marshal.act(Act.SLEEP)
	snail.glide(-38, 14, 1.4)
	beat()
	snail.glide(74, 14, 0.25)
	sound(&"whoosh")
	beat(0.6)
	fans.act(Act.MISUNDERSTAND)
	marshal.act(Act.MISUNDERSTAND)
	beat(1.8)
