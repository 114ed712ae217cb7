class_name StakesSign
extends PanelContainer
## Says why a side match began and what losing it costs.


## Shows the rules' [param stakes] from seat [param viewer]. A watcher gives its [param own_name].
func put_up(stakes: Dictionary, viewer: int, rival_name: String, own_name: String = "") -> void:
	var costs := PackedStringArray()
	if stakes.damage:
		var own: int = stakes.damage[viewer]
		costs.append(_damage_in_words(own, stakes.damage[1 - viewer], rival_name, own_name))
	if stakes.cost:
		costs.append(Template.fill(tr(stakes.cost), stakes["values"]))
	(%Reason as Label).text = Template.fill(tr(stakes.reason), stakes["values"])
	(%Cost as Label).text = " ".join(costs)
	(%Cost as Label).visible = not costs.is_empty()
	show()


func _damage_in_words(own: int, rivals: int, rival_name: String, own_name: String) -> String:
	if own == rivals:
		return tr_n("Losing costs %d heart.", "Losing costs %d hearts.", own) % own
	var words := tr_n(
		"Losing costs you {own} heart. {name} risks {rivals}.",
		"Losing costs you {own} hearts. {name} risks {rivals}.",
		own
	)
	if own_name:
		words = tr("Hearts at risk: {near} {own}, {name} {rivals}.")
	return Template.fill(
		words, {"own": own, "rivals": rivals, "name": rival_name, "near": own_name}
	)
