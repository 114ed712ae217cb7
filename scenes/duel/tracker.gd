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
	var total: int = known.in_hand + known.revealed + known.played
	# In large text the longer words would run into the banner.
	var heading := tr("%s known: %d") if Prefs.text_scale > 1.0 else tr("%s you know of: %d")
	%Total.text = heading % [CardNames.plural(view.claim), total]
	%Parts.text = " · ".join(parts)
	if known.played > 0:
		%Parts.text += "\n" + tr("%d played by you") % known.played
