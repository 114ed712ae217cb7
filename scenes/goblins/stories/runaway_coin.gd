extends GoblinStory
## A goblin finds a coin and rolls it home, over a friend who came to look.


func _write() -> void:
	var finder := cast(1, -68)
	var friend := cast(1, 24)
	var coin := prop(Prop.COIN, -30, 2)
	finder.act(Act.INSPECT)
	friend.act(Act.WATCH)
	beat(1.4)
	finder.act(Act.CELEBRATE).say(Mark.IDEA)
	sound(&"clink")
	beat(1.0)
	finder.walk(-26, 0, Act.RUN)
	coin.roll(12, 2, 0.7)
	friend.act(Act.GASP)
	beat()
	friend.leap(30, 10, 34, Act.FAINT)
	coin.roll(72, 2, 0.6)
	finder.act(Act.DROP)
	sound(&"thud")
	beat(1.2)
	finder.walk(-12, 8)
	beat()
	finder.act(Act.MISUNDERSTAND)
	friend.act(Act.RECOVER)
	beat(1.6)
