class_name FanLayout
extends RefCounted
## Where the cards of a hand rest in a rectangle: one arc while it stays readable, then rows.

const WIDEST_STEP_PIXELS := 92.0
## The strip of a full-sized card that its corner index needs.
const INDEX_STRIP_PIXELS := 27.0
const CROWDED_SCALE := 0.82
const ROW_PIXELS := 56.0
## The height of the front row that must stay inside the rectangle.
const FRONT_ROW_PIXELS := 58.0
const ARC_RADIUS_PIXELS := 1150.0
const MOST_ARC_DROP_PIXELS := 22.0
const CROWDED_ARC_DROP_PIXELS := 8.0

## Each card's pose, with its centre for origin.
var poses: Array[Transform2D] = []
## How many cards a full row holds. The first row is at the back.
var per_row := 1
var rows := 1
## The distance between neighbours.
var step := 0.0


func _init(count: int = 0, area: Vector2 = Vector2.ZERO) -> void:
	var card_scale := 1.0 if count <= _capacity(area.x, 1.0) else CROWDED_SCALE
	var card := Card.SIZE * card_scale
	rows = maxi(1, ceili(float(count) / _capacity(area.x, card_scale)))
	per_row = maxi(1, ceili(float(count) / rows))
	step = clampf((area.x - card.x) / maxi(1, per_row - 1), 0.0, WIDEST_STEP_PIXELS)
	var row_step := clampf((area.y - FRONT_ROW_PIXELS) / maxi(1, rows - 1), 0.0, ROW_PIXELS)
	var drop := MOST_ARC_DROP_PIXELS if rows == 1 else CROWDED_ARC_DROP_PIXELS
	var reach := step * (per_row - 1) / 2.0
	var radius := maxf(ARC_RADIUS_PIXELS, reach * reach / (2.0 * drop))
	for i: int in count:
		var x := (i % per_row) * step - reach
		var y := row_of(i) * row_step + x * x / (2.0 * radius)
		var origin := Vector2(area.x / 2.0 + x, card.y / 2.0 + y)
		poses.append(Transform2D(x / radius, Vector2.ONE * card_scale, 0.0, origin))


## The row of the card at [param place].
func row_of(place: int) -> int:
	return floori(float(place) / per_row)


static func _capacity(width: float, card_scale: float) -> int:
	return maxi(1, floori((width / card_scale - Card.SIZE.x) / INDEX_STRIP_PIXELS) + 1)
