extends Modal
## The end of a lesson: the coach's last word, and where to go from here.

var _occasion: Occasion
var _sequel: String


## Takes the lesson's "occasion", and its last "cue".
func enter(args: Dictionary) -> void:
	_occasion = args.occasion
	_sequel = args.cue.sequel
	var duel: bool = _occasion.screen.intro.game == "duel"
	%Ladder.visible = duel
	%Sequel.visible = not _sequel.is_empty()
	%LongCon.visible = duel and _sequel.is_empty()
	%Duel.visible = duel
	%Bluff.visible = not duel
	first_focus = %Ladder if duel else %Bluff
	%Words.text = args.cue.farewell
	%Coach.talk(args.cue.farewell)
	%Floor.propagate_call(&"burst")


func _on_chosen(path: String) -> void:
	_occasion.exit_path = path
	_occasion.leave()


func _on_sequel_pressed() -> void:
	MatchDirector.start_lesson(_sequel)
