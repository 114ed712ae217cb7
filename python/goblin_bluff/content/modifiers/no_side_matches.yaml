version: 1
kind: modifier
name: No Side Matches
description: Nothing interrupts the duel.
order: 7
side_matches: false
