class_name KingLines
extends Resource
## What one King says. A line is picked by the public occasion alone, never by a hidden card.
##
## A greeting, the four outcomes of a call, a win and a loss are said in Bluff as well as the duel.

const OCCASIONS: Array[StringName] = [
	&"greet",
	&"claim",
	&"believe",
	&"accuse",
	&"caught_you",  # His call was right.
	&"wrong_call",
	&"caught",  # His lie was exposed.
	&"vindicated",  # He was called, and had told the truth.
	&"low_hp",
	&"reset",
	&"side_match",
	&"win",
	&"lose",
]

## Untranslated lines for each of [constant OCCASIONS].
@export var by_occasion: Dictionary[StringName, PackedStringArray] = {}


## A copy of the lines for an occasion; an unknown occasion is an error and has none.
func for_occasion(occasion: StringName) -> PackedStringArray:
	if occasion not in by_occasion:
		push_error("No lines for '%s'; the occasions are %s." % [occasion, ", ".join(OCCASIONS)])
		return []
	return by_occasion[occasion].duplicate()
