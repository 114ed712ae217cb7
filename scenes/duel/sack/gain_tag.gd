class_name GainTag
extends PanelContainer
## The label on a card that says what it would add to the sack, or has added.

const SCENE := "res://scenes/duel/sack/gain_tag.tscn"
const PLAIN := Color("dcae6a")
const SPILLING := Color("ff8a78")


## A new tag for [param gain], which tells if that [param spills] the sack: in a word, or if it
## must be [param narrow] by a mark.
static func create(gain: int, spills: bool = false, narrow: bool = false) -> GainTag:
	var tag: GainTag = Kept.instance(SCENE)
	tag.get_node(^"Lines/Gain").text = ("%d!" if spills and narrow else "+%d") % gain
	tag.get_node(^"Lines/Spills").visible = spills and not narrow
	tag.self_modulate = SPILLING if spills else PLAIN
	return tag
