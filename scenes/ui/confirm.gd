class_name Confirm
extends Modal
## A yes-or-no question. The focus starts on No; cancelling or running out of time means No.

## Emitted once, as the dialog closes.
signal answered(yes: bool)

var _yes: bool = false


## Takes translated "title", "text", "yes" and "no", and "seconds" for a time limit.
func enter(args: Dictionary) -> void:
	title = args.get("title", "")
	(%Text as Label).text = args.get("text", "")
	accessibility_description = args.get("text", "")
	if args.get("yes"):
		(%Yes as Button).text = args["yes"]
	if args.get("no"):
		(%No as Button).text = args["no"]
	if args.has("seconds"):
		(%Countdown as Countdown).start(args["seconds"])


func _on_yes_pressed() -> void:
	_yes = true
	close()


func _on_closed() -> void:
	answered.emit(_yes)
