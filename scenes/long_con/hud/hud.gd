class_name RunHud
extends Control
## What stays in sight in every room: hearts, coins, the route, the build and the coach's hint.

signal menu_asked

const COIN := preload("res://assets/long_con/coin.svg")
const COIN_PIXELS := 30.0
## One flying coin stands for this many.
const COINS_A_PICTURE := 5

@onready var hearts: Tally = %Hearts
@onready var purse: Tally = %Purse
@onready var belt: Belt = %Belt
@onready var hint: RunHint = %Hint
@onready var flight: Flight = $Flight


## Shows [param view], less the coins (x) and hearts (y) [param held_back] for a room to count.
func show_view(view: Dictionary, held_back: Vector2i) -> void:
	hearts.most = view.max_hearts
	hearts.count_to(view.hearts - held_back.y)
	purse.count_to(view.coins - held_back.x)
	%Act.text = RunWords.act(view)
	%Route.show_route(view)
	purse.focus_neighbor_right = %Route.get_child(0).get_path()
	%Route.get_child(0).focus_neighbor_left = purse.get_path()
	belt.show_build(view)


## Throws [param coins] from one point of the screen to another.
func throw_coins(coins: int, from: Vector2, to: Vector2) -> void:
	flight.throw(COIN, from, to, COIN_PIXELS, ceili(float(coins) / COINS_A_PICTURE))


func _on_menu_pressed() -> void:
	menu_asked.emit()
