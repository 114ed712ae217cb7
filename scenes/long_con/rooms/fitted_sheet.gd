extends PanelContainer
## A panel that shrinks about its middle when long words or large text would make it too tall.

@export var tallest: float = 530.0


func _ready() -> void:
	pivot_offset_ratio = Vector2(0.5, 0.5)
	resized.connect(_fit)
	_fit()


func _fit() -> void:
	scale = Vector2.ONE * minf(1.0, tallest / maxf(size.y, 1.0))
