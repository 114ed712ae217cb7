extends Modal
## The end of a lesson: the coach's last word, and where to go from here.

var _occasion: Occasion


## Takes the lesson's "occasion", and the coach's "words".
func enter(args: Dictionary) -> void:
	_occasion = args.occasion
	var duel: bool = _occasion.screen.intro.game == "duel"
	%Ladder.visible = duel
	%Duel.visible = duel
	%Bluff.visible = not duel
	first_focus = %Ladder if duel else %Bluff
	%Words.text = args.words
	%Coach.talk(args.words)
	%Floor.propagate_call(&"burst")


func _on_chosen(path: String) -> void:
	_occasion.exit_path = path
	_occasion.leave()
