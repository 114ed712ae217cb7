extends GoblinStory
## Everyone follows the flag, and nobody looks where it is going.


func _write() -> void:
	var followers := cast(4, -75, 0, 20)
	var leader := cast(1, 8)
	var flag := prop(Prop.FLAG, 20)
	leader.hold(flag, GoblinRole.IN_HAND).act(Act.ORATE)
	followers.act(Act.WATCH)
	beat(1.3)
	leader.walk(66, -14, Act.FOLLOW)
	followers.walk(-18, -14, Act.FOLLOW)
	beat()
	leader.walk(-70, 14, Act.FOLLOW)
	followers.walk(-42, 14, Act.FOLLOW)
	beat()
	leader.act(Act.MISUNDERSTAND)
	followers.one(0).leap(-50, 16, 18, Act.FAINT)
	followers.one(1).leap(-16, 6, 26, Act.RECOVER)
	followers.one(2).leap(6, 16, 34, Act.FAINT)
	followers.one(3).act(Act.DANCE)
	sound(&"thud")
	beat(2.0)
