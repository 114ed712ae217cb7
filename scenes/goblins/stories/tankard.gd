extends GoblinStory
## Two carry a tankard, one drops it, bystanders panic, one cheers the wrong King, all recover.


func _write() -> void:
	var porters := cast(2, -72)
	var bystanders := cast(2, 46, -12)
	var fan := cast(1, -12, -20)
	var tankard := prop(Prop.TANKARD, -60, 4)
	bystanders.act(Act.WATCH)
	fan.act(Act.WATCH)
	porters.carry(tankard, -40, 10)
	beat()
	porters.one(1).act(Act.DROP)
	tankard.toss(20, 14, 26, 95)
	beat()
	sound(&"splash")
	prop(Prop.PUDDLE, 46, 12)
	bystanders.walk(-72, -12, Act.PANIC)
	porters.one(0).act(Act.MISUNDERSTAND)
	beat(0.8)
	bystanders.walk(50, -14, Act.PANIC)
	fan.cheer_wrong_king()
	beat(1.4)
	bystanders.act(Act.RECOVER)
	porters.act(Act.RECOVER)
	fan.act(Act.MISUNDERSTAND)
	beat(1.6)
