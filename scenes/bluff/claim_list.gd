extends HBoxContainer
## A row of one player's past claims, newest first.

const PAST_CLAIM := preload("res://scenes/bluff/past_claim.tscn")

## What it says when there are none.
@export var empty_text: String = "None yet."

var _claims: Array = []


func _ready() -> void:
	$Empty.text = empty_text


## Shows [param claims], each with its one of [param captions] if there are any.
func show_claims(claims: Array, captions: Array = []) -> void:
	if claims == _claims and captions.is_empty():
		return
	_claims = claims
	$Empty.visible = claims.is_empty()
	for old: Node in get_children().slice(1):
		remove_child(old)
		old.queue_free()
	for place: int in claims.size():
		var entry: PastClaim = PAST_CLAIM.instantiate()
		add_child(entry)
		entry.show_claim(claims[place], captions[place] if captions else "")
