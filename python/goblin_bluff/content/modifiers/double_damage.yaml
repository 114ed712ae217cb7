version: 1
kind: modifier
name: Double Damage
description: Every call hurts twice as much.
order: 6
damage_factor: 2
