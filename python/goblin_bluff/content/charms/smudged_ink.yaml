version: 1
kind: charm
name: Smudged Ink
build: sharp
price: 85
description: Once a duel, a called card within {off_by_at_most} of your claim counts as true.
rules:
  - when: you_are_caught
    off_by_at_most: 1
    times_a_duel: 1
    pass_as_true: true
