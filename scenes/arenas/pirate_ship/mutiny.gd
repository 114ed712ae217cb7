extends GoblinStory
## The crew make the captain walk the plank. It is a short drop, and he comes back with a fish.

const PLANK := preload("plank.svg")
const FISH := preload("fish.svg")


func _write() -> void:
	var captain := cast(1, -22)
	var crew := cast(2, -74)
	own_prop(PLANK, 14)
	prop(Prop.PUDDLE, 64, 4)
	captain.face(-74).act(Act.RAGE)
	crew.face(14).act(Act.POINT)
	beat(1.4)
	captain.climb(34, 20, Act.PANIC)
	sound(&"creak")
	beat(1.3)
	captain.leap(64, 6, 44, Act.SIT)
	beat()
	sound(&"splash")
	crew.act(Act.CELEBRATE)
	var fish := own_prop(FISH, 64, 8)
	beat(1.2)
	captain.hold(fish).walk(-16, 14, Act.RUN)
	crew.act(Act.PANIC)
	beat()
	fish.toss(-62, 6, 20, 180)
	beat(0.4)
	sound(&"punch")
	crew.act(Act.FAINT)
	captain.act(Act.LAUGH)
	beat(1.6)
