class_name Ware
extends VBoxContainer
## One thing on the Peddler's board, with its name and its price tag.

signal chosen(option: Dictionary)
## Emitted when the pointer or the focus has come to it.
signal pointed

const TOO_DEAR := Color("c8323f")
const DROP_SECONDS := 0.4

var option: Dictionary = {}

@onready var token: CharmToken = %Token


func show_option(offered: Dictionary, item: Dictionary) -> void:
	option = offered
	token.socket = item.kind
	token.item = item
	token.note = RunWords.refusal(option)
	%Name.text = ItemWords.name_of(item)
	%Tag.show()
	%Price.text = str(option.price)
	%Price.add_theme_color_override(
		&"font_color", TOO_DEAR if option.refusal == "poor" else Palette.INK
	)
	token.accessibility_name = "%s, %s" % [%Name.text, RunWords.coins(option.price)]


func sell_out() -> void:
	token.item = {}
	%Name.text = tr("Sold")
	%Tag.hide()


## Pops on to the board, a little after the ware before it.
func drop_in() -> void:
	if not Prefs.reduced_motion:
		token.scale = Vector2.ZERO
		var drop := create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
		drop.tween_property(token, ^"scale", Vector2.ONE, DROP_SECONDS).set_delay(
			0.05 * get_index()
		)


func _on_token_pointed() -> void:
	pointed.emit()


func _on_token_pressed() -> void:
	if token.item:
		chosen.emit(option)
