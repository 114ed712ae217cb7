extends ArenaStory
## The gaoler sleeps. His prisoner lifts the cage, fetches the keys, and locks himself back in.


func _write() -> void:
	var prisoner := cast(1, -44)
	var gaoler := cast(1, 62)
	var cage := own_prop(picture("little_cage.svg"), -44, 3)
	var keys := own_prop(picture("keys.svg"), 28, 6)
	gaoler.act(Act.SLEEP)
	prisoner.face(62).act(Act.SULK)
	beat(1.5)
	prisoner.act(Act.STAND).say(Mark.IDEA)
	beat(0.8)
	cage.glide(-44, 3, 0.4, 46)
	sound(&"creak")
	beat(0.4)
	prisoner.walk(6, 4)
	beat()
	prisoner.hold(keys, GoblinRole.IN_HAND).walk(-44, 0, Act.RUN)
	beat()
	cage.glide(-44, 3, 0.2)
	sound(&"clank")
	prisoner.act(Act.CELEBRATE)
	gaoler.face(-44).act(Act.MISUNDERSTAND)
	beat(1.6)
	prisoner.act(Act.MISUNDERSTAND)
	gaoler.act(Act.LAUGH)
	beat(1.6)
