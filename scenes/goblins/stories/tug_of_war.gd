extends GoblinStory
## Four fight over a sausage, and a fifth has it for lunch.


func _write() -> void:
	var west := cast(2, -62, 0, 22)
	var east := cast(2, 40, 0, 22)
	var umpire := cast(1, 0, -20)
	var sausage := prop(Prop.SAUSAGE, 0, 2).glide(0, 2, 0.2, 6)
	west.act(Act.HAUL)
	east.act(Act.HAUL)
	umpire.act(Act.WATCH)
	beat(1.2)
	west.leap(-72, 0, 4, Act.HAUL)
	east.leap(30, 0, 4, Act.HAUL)
	sausage.glide(-10, 2, 0.25, 6)
	beat(0.9)
	west.leap(-52, 0, 4, Act.HAUL)
	east.leap(50, 0, 4, Act.HAUL)
	sausage.glide(10, 2, 0.25, 6)
	beat(0.9)
	west.leap(-74, 8, 22, Act.RECOVER)
	east.leap(52, 8, 22, Act.RECOVER)
	sausage.toss(0, -18, 80, 720)
	sound(&"boing")
	beat()
	umpire.hold(sausage).act(Act.CELEBRATE)
	beat(2.0)
