class_name Standing
extends VBoxContainer
## A player's portrait over a name and a figure.

@onready var portrait: KingPortrait = $Portrait


## Shows [param character], with a translated name and figure.
func show_player(character: String, player_name: String, figure: String) -> void:
	portrait.character = character
	$Name.text = player_name
	$Figure.text = figure
	$Figure.visible = not figure.is_empty()


## Has the player win, crown and all, or lose.
func show_result(won: bool) -> void:
	portrait.act(&"win" if won else &"lose")
	$Portrait/Crown.visible = won
