class_name SettingRow
extends OptionRow
## An [OptionRow] bound to one setting.

## Emitted when the player has picked [param value] for a row that is [member on_trial].
signal proposed(key: StringName, value: Variant)

enum Unit { SWITCH, PERCENT, TIMES, SECONDS, FRAMES, SIZE }

## The name of the value on Prefs.
@export var key: StringName = &""
## How a value is put into words.
@export var unit: Unit = Unit.SWITCH
## The values on offer, in rising order. One from an edited file joins them.
@export var values: Array = [false, true]
## Whether a change must be confirmed before it is kept.
@export var on_trial: bool = false


func _ready() -> void:
	super()
	wraps = unit == Unit.SWITCH
	values = values.filter(_suits_screen)
	stepped.connect(_on_stepped)
	Prefs.changed.connect(_follow_prefs)
	_follow_prefs()


func _follow_prefs() -> void:
	var value: Variant = Prefs.get(key)
	if value not in values:
		values.append(value)
		values.sort_custom(_comes_before)
	choices = values.map(_words_for)
	index = values.find(value)


func _on_stepped(picked: int) -> void:
	if on_trial:
		proposed.emit(key, values[picked])
	else:
		Prefs.store(key, values[picked])
	if key == &"voice_volume":
		Sound.voice(&"goblin-king")


## No cap is the highest cap.
func _comes_before(first: Variant, second: Variant) -> bool:
	if unit == Unit.FRAMES and (first == 0 or second == 0):
		return second == 0 and first != 0
	return first < second


func _suits_screen(value: Variant) -> bool:
	var screen := DisplayServer.screen_get_size()
	return unit != Unit.SIZE or not screen or (value.x <= screen.x and value.y <= screen.y)


func _words_for(value: Variant) -> String:
	match unit:
		Unit.PERCENT:
			return tr("%d%%") % roundi(value * 100.0)
		Unit.TIMES:
			return tr("%s×") % String.num(value, 2).trim_suffix(".0")
		Unit.SECONDS:
			return tr_n("%d second", "%d seconds", value) % value if value else tr("Wait for me")
		Unit.FRAMES:
			return tr("%d fps") % value if value else tr("No cap")
		Unit.SIZE:
			return "%d × %d" % [value.x, value.y]
	return tr("On") if value else tr("Off")
