version: 1
kind: charm
name: Mousetrap
build: honest-bait
price: 65
description: A truth of yours that is called deals {add_damage} more.
rules:
  - when: your_truth_is_called
    add_damage: 1
