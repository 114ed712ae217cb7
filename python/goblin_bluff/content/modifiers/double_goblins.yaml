version: 1
kind: modifier
name: Double Goblins
description: A second burst of goblins follows each claim.
order: 2
goblin_bursts: 2
