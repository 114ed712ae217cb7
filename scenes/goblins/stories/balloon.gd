extends GoblinStory
## A balloon lifts its owner, until a friend helps.


func _write() -> void:
	needs_comedy(3.5)
	var flier := cast(1, 0)
	var friends := cast(2, -58)
	var rescuer := cast(1, 52)
	var balloon := prop(Prop.BALLOON, 16)
	flier.hold(balloon, Vector2(14, 38)).act(Act.CELEBRATE)
	friends.act(Act.WATCH)
	beat(1.2)
	flier.act(Act.DROP).rise(30)
	beat(0.6)
	flier.act(Act.PANIC).rise(62)
	friends.act(Act.PANIC)
	rescuer.say(Mark.IDEA)
	beat(1.4)
	prop(Prop.SAUSAGE, 44).grow(0.6).glide(14, 0, 0.4, 110).vanish()
	rescuer.act(Act.POINT)
	beat()
	balloon.become(Prop.BLAST).vanish()
	flier.leap(46, 2, 6, Act.RECOVER)
	sound(&"goblin_pop")
	beat()
	rescuer.leap(68, 8, 12, Act.FAINT)
	friends.act(Act.CELEBRATE)
	beat(1.8)
