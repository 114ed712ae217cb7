version: 1
kind: modifier
name: Fast Turns
description: Your opponent thinks, and the show runs, in half the time.
order: 3
speed: 2
