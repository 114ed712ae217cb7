extends ArenaStory
## One tastes a toadstool, grows, shrinks and floats off. His friends want some too.


func _write() -> void:
	var taster := cast(1, 10)
	var friends := cast(2, -62)
	var toadstool := own_prop(picture("toadstool.svg"), 40)
	taster.face(40).act(Act.INSPECT)
	friends.face(40).act(Act.WATCH)
	beat(1.3)
	taster.hold(toadstool, GoblinRole.IN_HAND).act(Act.DRINK)
	beat(1.0)
	toadstool.vanish()
	taster.grow(1.6).act(Act.DROP)
	friends.act(Act.PANIC)
	sound(&"boing")
	beat(1.2)
	taster.grow(0.6).rise(46).act(Act.DANCE)
	friends.act(Act.MISUNDERSTAND)
	beat(1.8)
	taster.grow(1.0).rise(0).act(Act.RECOVER)
	sound(&"thud")
	beat(0.8)
	friends.walk(36, 12, Act.RUN)
	beat()
	friends.act(Act.INSPECT)
	beat(1.2)
