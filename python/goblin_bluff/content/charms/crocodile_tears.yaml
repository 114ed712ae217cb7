version: 1
kind: charm
name: Crocodile Tears
build: honest-bait
price: 45
description: Once you have been caught in a duel, a truth of yours that is called deals {add_damage} more.
rules:
  - when: your_truth_is_called
    caught_before: true
    add_damage: 2
