extends Modal
## Lists the installed packs and those in the player's downloads, to remove or install them.

const ROW := preload("res://scenes/packs/pack_row.tscn")


func _ready() -> void:
	Packs.changed.connect(_list, CONNECT_DEFERRED)
	_list()


func _list() -> void:
	for row: Node in %Rows.get_children():
		%Rows.remove_child(row)
		row.queue_free()
	for pack: Dictionary in Packs.rows():
		var row: PackRow = ROW.instantiate()
		%Rows.add_child(row)
		row.show_pack(pack)
	%Empty.visible = %Rows.get_child_count() == 0
	%Scroll.visible = not %Empty.visible
	_take_focus.call_deferred()
