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
	&"third_caught_you",  # These four are the third call of a duel with that outcome.
	&"third_wrong_call",
	&"third_caught",
	&"third_vindicated",
	&"trusted",  # Several of his claims in a row were believed.
	&"your_last_heart",
	&"spills",  # His own sack has spilled.
	&"spilled_on",
]

## Every line said in this match, by anyone, the latest last.
static var _said: Array[String] = []

## Untranslated lines for each of [constant OCCASIONS].
@export var by_occasion: Dictionary[StringName, PackedStringArray] = {}


## Makes every line new again, for another match.
static func forget() -> void:
	_said.clear()


## An unsaid line for [param occasion]. With none left it is empty, or if he [param may_repeat]
## the one said longest ago.
func pick(occasion: StringName, may_repeat: bool) -> String:
	var written := Array(for_occasion(occasion))
	var choices := written.filter(func(line: String) -> bool: return line not in _said)
	if choices.is_empty() and may_repeat:
		choices = _said.filter(written.has).slice(0, 1)
	if choices.is_empty():
		return ""
	var chosen: String = choices.pick_random()
	_said.erase(chosen)
	_said.append(chosen)
	return chosen


## A copy of the lines for an occasion; an unknown occasion is an error and has none.
func for_occasion(occasion: StringName) -> PackedStringArray:
	if occasion not in by_occasion:
		push_error("No lines for '%s'; the occasions are %s." % [occasion, ", ".join(OCCASIONS)])
		return []
	return by_occasion[occasion].duplicate()
