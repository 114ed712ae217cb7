extends ArenaStory
## One sits on an egg to keep it for breakfast. It hatches, and takes him for its mother.


func _write() -> void:
	var sitter := cast(1, 14)
	var cooks := cast(2, -50, -14)
	var egg := own_prop(picture("dragon_egg.svg"), 46)
	sitter.face(46).act(Act.INSPECT)
	cooks.face(46).act(Act.WATCH)
	beat(1.2)
	sitter.climb(46, 44, Act.SIT)
	beat(1.6)
	egg.become(picture("whelp.svg"))
	sitter.leap(4, 10, 48, Act.RECOVER)
	cooks.act(Act.PANIC)
	sound(&"fire_ignite")
	beat(1.2)
	sitter.walk(-70, 16, Act.PANIC)
	egg.glide(-36, 16, 1.2)
	beat(1.2)
	sitter.face(0).act(Act.SULK)
	egg.toss(-40, 16, 16)
	cooks.act(Act.LAUGH)
	beat(1.8)
