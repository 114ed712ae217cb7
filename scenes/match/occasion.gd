class_name Occasion
extends CanvasLayer
## What a match is part of. The root of res://scenes/ID/occasion.tscn extends this to dress the
## matches whose staging names that ID; any other match gets it as it is.

const SCENE := "res://scenes/%s/occasion.tscn"
const RESULTS := "res://scenes/match/results.tscn"
## Used in its place by a game that has one.
const OWN_RESULTS := "res://scenes/%s/results.tscn"

## Where leaving the match leads.
@export_file("*.tscn") var exit_path: String = "res://scenes/menus/title.tscn"
## What the button for leaving says.
@export var exit_text: String = "Main Menu"
## What the player is told before leaving a match that is not on this machine.
@export var leave_warning: String = "A computer player will take your seat."
## Whether a match on this machine can be dropped for a new deal.
@export var restartable: bool = true
## Whether it covers the right of the table, which a game then leaves free if it can.
@export var covers_right: bool = false

var screen: MatchScreen
## The results, once they are up.
var results: Modal


## A new instance of the occasion called [param id].
static func called(id: String) -> Occasion:
	if id.is_valid_ascii_identifier() and ResourceLoader.exists(SCENE % id):
		return Kept.instance(SCENE % id)
	return Occasion.new()


## Called once the table is laid, before the first beat.
func attend(match_screen: MatchScreen) -> void:
	screen = match_screen


## Tells the player that the deal was not left to chance.
func admit_stacking() -> void:
	Stage.notify(tr("The deck is stacked for this match."))


## Called when the last beat has been shown.
func conclude(outcome: Dictionary) -> void:
	results = Stage.open(results_path(), {"screen": screen, "outcome": outcome})


func results_path() -> String:
	var own: String = OWN_RESULTS % screen.intro.game
	return own if ResourceLoader.exists(own) else RESULTS


## The table's running score, best first: rows of name, character, wins, points and games.
func score() -> Array:
	return MatchDirector.score()


## Leaves the match.
func leave() -> void:
	MatchDirector.leave()
	Stage.go(exit_path)
