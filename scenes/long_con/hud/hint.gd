class_name RunHint
extends HBoxContainer
## Professor Fib, who teaches the Long Con a sentence at a time and never says one twice.

const SENTENCES: Dictionary[String, String] = {
	"doors": "Pick a door. Your hearts must last the whole run, and at none it ends.",
	"lies": "Lies are your income. Win, and each lie he believed is paid for.",
	"sack":
	"A believed lie also goes into your sack. Fill it, and it spills and costs him a heart.",
	"calling": "His lies fill his sack too. Call one and he is hit; call a truth and you are.",
	"rival_charms": "Rivals carry charms too. Point at one to read its rule.",
	"law": "A boss brings a law, which holds for the whole duel. Read it first.",
	"tell": "Watch how a King fidgets as he claims. Habits are hard to hide.",
	"charms": "A charm lasts all run. Look for two that help each other.",
	"tricks": "A trick works once. Press it in a duel, when it is your move.",
	"selling": "To make room, press one of your charms and he will buy it.",
	"payout": "The higher the card you slipped past him, the more it pays.",
	"encounter": "No cards here, only a choice. Walking on is free.",
}


## Says the first sentence on [param topics] that the player has not had yet, if there is one.
func teach(topics: Array) -> void:
	for topic: String in topics:
		if $LongCon.first_time(topic):
			%Words.text = SENTENCES[topic]
			show()
			%Coach.talk(tr(SENTENCES[topic]))
			create_tween().tween_property(self, ^"modulate:a", 1.0, 0.3).from(0.0)
			return


func dismiss() -> void:
	hide()
