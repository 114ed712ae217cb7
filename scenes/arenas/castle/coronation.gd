extends ArenaStory
## A coronation goes well until the crown lands on the throne, and the court bows to the chair.


func _write() -> void:
	var heir := cast(1, 18)
	var bishop := cast(1, -22)
	var court := cast(2, -70, 10)
	var crown := prop(Prop.CROWN, -22)
	own_prop(picture("little_throne.svg"), 58, -4)
	heir.face(-22).act(Act.BOW)
	bishop.face(18).hold(crown).act(Act.CARRY)
	court.face(18).act(Act.WATCH)
	sound(&"chime")
	beat(1.6)
	bishop.act(Act.DROP)
	crown.glide(58, -2, 0.5, 18)
	sound(&"clink")
	beat(1.0)
	heir.face(58).act(Act.MISUNDERSTAND)
	bishop.act(Act.STAND).say(Mark.IDEA)
	beat(1.2)
	bishop.act(Act.BOW)
	court.act(Act.BOW).say(Mark.CROWN)
	heir.act(Act.RAGE)
	beat(1.8)
	court.act(Act.CELEBRATE)
	heir.act(Act.SULK)
	beat(1.6)
