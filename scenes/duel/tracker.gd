class_name Tracker
extends PanelContainer
## The copies of each rank that the player knows of, and of the claimed one in words.
## A setting hides it.

var _view: Dictionary = {}
var _claim: int = 0


func _ready() -> void:
	Prefs.changed.connect(_refresh)


## Shows the counts in [param view].
func show_view(view: Dictionary) -> void:
	_view = view
	_claim = view.claim if view.claim else 0
	_refresh()


## Stops singling out the claimed rank, whose play is over.
func drop_claim() -> void:
	_claim = 0
	_refresh()


func _refresh() -> void:
	visible = Prefs.tracker and not _view.is_empty()
	if not visible:
		return
	%Ranks.show_ranks(_view.ranks, _claim)
	%Ranks.visible = not _view.ranks.is_empty()
	%Total.text = tr("Cards known")
	%Parts.text = tr("A mark for each copy")
	if _claim == 0:
		return
	var known: Dictionary = _view.known
	var total: int = known.in_hand + known.revealed + known.played
	# In large text the longer words would run into the banner.
	var heading := tr("%s known: %d") if Prefs.text_scale > 1.0 else tr("%s you know of: %d")
	%Total.text = heading % [CardNames.plural(_claim), total]
	%Parts.text = "%s · %s" % [tr("%d in hand") % known.in_hand, tr("%d revealed") % known.revealed]
	if known.played > 0:
		%Parts.text += "\n" + tr("%d played by you") % known.played
	var unshown: Array = _view.history.filter(_is_unshown_claim)
	if unshown:
		%Parts.text += "\n" + tr("%d more claimed, unseen") % unshown.size()


## Whether the rival has claimed this rank before, in a [param play] whose card stayed secret.
func _is_unshown_claim(play: Dictionary) -> bool:
	return play.rank == _claim and play.lie == null
