extends Modal
## Says why a match cannot go on.


## Takes the translated "problem".
func enter(args: Dictionary) -> void:
	%Words.text = args.problem
