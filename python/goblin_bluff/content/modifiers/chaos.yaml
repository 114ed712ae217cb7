version: 1
kind: modifier
name: Chaos
description: Fast Turns, Double Damage, Double Goblins and frequent comedy.
order: 10
speed: 2
damage_factor: 2
goblin_bursts: 2
comedy: 2.5
