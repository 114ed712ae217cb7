@tool
class_name Burst
extends Node2D
## A spray of confetti, petals or sparks. Unlike particles it is a function of [member progress],
## so an AnimationPlayer can scrub it, forwards and back.

const GOLDEN_RATIO := 0.618034

## From 0, before the burst, to 1, when the last piece has gone. Key this.
@export_range(0.0, 1.0) var progress: float = 0.0:
	set(value):
		progress = value
		queue_redraw()
@export var texture: Texture2D
@export_range(1, 64) var pieces: int = 16
## The pieces take these tints in turn.
@export var tints := PackedColorArray([Color.WHITE])
## How far the fastest piece flies across and up, in pixels.
@export var reach := Vector2(100, 100)
## The width of the spray, about straight up.
@export_range(0.0, 360.0) var spread_degrees: float = 360.0
## How far a piece sinks in its life, in pixels; below 0 it rises.
@export var fall: float = 40.0
## The share of the burst over which the pieces set out.
@export_range(0.0, 0.9) var stagger: float = 0.1
## How many turns a piece makes, at most.
@export var turns: float = 1.0
@export var piece_scale: float = 0.5


func _draw() -> void:
	if not texture or tints.is_empty():
		return
	for piece: int in pieces:
		# Multiples of irrational numbers scatter evenly, and alike at every playing.
		var luck := fmod(piece * GOLDEN_RATIO, 1.0)
		var life := (progress - stagger * fmod(piece * sqrt(2.0), 1.0)) / (1.0 - stagger)
		if life <= 0.0 or life >= 1.0:
			continue
		var angle := deg_to_rad(spread_degrees) * ((piece + 0.5) / pieces - 0.5)
		var at := Vector2.UP.rotated(angle) * reach * lerpf(0.55, 1.0, luck) * ease(life, 0.3)
		at.y += fall * life * life
		var size := smoothstep(0.0, 0.1, life) * (1.0 - smoothstep(0.65, 1.0, life))
		size *= piece_scale * lerpf(1.0, 0.6, luck)
		draw_set_transform(at, (luck * 2.0 - 1.0) * TAU * turns * life, Vector2.ONE * size)
		draw_texture(texture, -texture.get_size() / 2.0, tints[piece % tints.size()])
