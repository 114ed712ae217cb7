extends GoblinStory
## Everyone follows the flag, and nobody looks where it is going.


func _write() -> void:
	var followers := cast(3, -72, 0, 28)
	var leader := cast(1, 26)
	var flag := prop(Prop.FLAG, 20)
	leader.hold(flag, GoblinRole.IN_HAND).act(Act.ORATE)
	followers.act(Act.WATCH)
	beat(1.3)
	leader.walk(66, -14, Act.FOLLOW)
	followers.walk(-22, -14, Act.FOLLOW)
	beat()
	leader.walk(-70, 14, Act.FOLLOW)
	followers.walk(-38, 14, Act.FOLLOW)
	beat()
	leader.act(Act.MISUNDERSTAND)
	followers.one(0).leap(-36, 16, 18, Act.FAINT)
	followers.one(1).leap(8, 0, 26, Act.RECOVER)
	followers.one(2).leap(50, 12, 34, Act.DANCE)
	sound(&"thud")
	beat(2.0)
