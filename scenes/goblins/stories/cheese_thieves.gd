extends GoblinStory
## The cheese has an owner.


func _write() -> void:
	var thieves := cast(2, -40)
	var lookout := cast(1, -68, -12)
	var cheese := prop(Prop.CHEESE, 16, 6)
	lookout.face(-200).act(Act.WATCH)
	thieves.act(Act.INSPECT)
	beat(1.3)
	thieves.carry(cheese, -6)
	beat()
	var mouse := prop(Prop.MOUSE, 75, 4).glide(62, 4, 0.3)
	sound(&"goblin_squeak")
	beat(0.5)
	thieves.act(Act.DROP)
	cheese.toss(24, 6, 24)
	beat(0.6)
	thieves.walk(-40, 12, Act.PANIC)
	mouse.glide(52, 4, 0.4)
	beat(1.0)
	cheese.vanish()
	mouse.grow(1.35)
	thieves.act(Act.RECOVER)
	lookout.face(0).act(Act.MISUNDERSTAND)
	beat(1.8)
