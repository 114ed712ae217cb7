class_name ScoreBoard
extends PanelContainer
## The running score of a table. It hides until a game has been finished.

## More of them make it wider and less tall.
@export var columns: int = 1


## Shows the first of [param rows], each with a name, wins and points, the best first.
func show_score(rows: Array) -> void:
	visible = not rows.is_empty()
	var shown := rows.slice(0, %Rows.get_child_count())
	%Rows.columns = columns
	for line: Control in %Rows.get_children():
		line.visible = line.get_index() < shown.size()
	for place: int in shown.size():
		var row: Dictionary = shown[place]
		var line: Control = %Rows.get_child(place)
		line.get_node(^"Name").text = row.name
		line.get_node(^"Points").text = str(row.points)
		line.get_node(^"Wins").text = str(row.wins) if row.wins else ""
		line.get_node(^"Crown").modulate.a = 1.0 if row.wins else 0.0
		line.accessibility_name = Template.fill(tr("{name}: points {points}, wins {wins}"), row)
