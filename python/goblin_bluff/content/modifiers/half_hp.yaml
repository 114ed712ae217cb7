version: 1
kind: modifier
name: Half HP
description: Both Kings start with half the HP, rounded up.
order: 5
hp_factor: 0.5
