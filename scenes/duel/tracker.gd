class_name Tracker
extends PanelContainer
## The copies of the claimed rank that the player knows of. A setting hides it.

var _view: Dictionary = {}


func _ready() -> void:
	Prefs.changed.connect(func() -> void: show_view(_view))


## Shows the count in [param view]; a view without one hides the panel.
func show_view(view: Dictionary) -> void:
	_view = view
	visible = Prefs.tracker and view.get("known") != null
	if not visible:
		return
	var known: Dictionary = view.known
	var parts := PackedStringArray([tr("%d in hand") % known.in_hand])
	parts.append(tr("%d revealed") % known.revealed)
	if known.played > 0:
		parts.append(tr("%d played") % known.played)
	var total: int = known.in_hand + known.revealed + known.played
	%Total.text = tr("%s you know of: %d") % [CardNames.plural(view.claim), total]
	%Parts.text = " · ".join(parts)
