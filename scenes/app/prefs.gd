extends Node
## The player's presentation settings, as typed values for scenes to read.

## Emitted after any value below has changed.
signal changed

var reduced_motion: bool = false
var screen_shake: bool = true
var four_colour_suits: bool = false
var family_words: bool = false
var text_scale: float = 1.0
