version: 1
kind: modifier
name: Double HP
description: Both Kings start with twice the HP.
order: 4
hp_factor: 2
