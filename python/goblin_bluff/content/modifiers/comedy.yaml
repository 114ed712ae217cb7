version: 1
kind: modifier
name: Comedy
description: No side matches, and far more goblin comedy.
order: 9
side_matches: false
comedy: 4
