version: 1
kind: charm
name: Clean Gloves
build: honest-bait
price: 60
description: A true {card_at_least} or higher that is believed goes into your sack as a lie would.
rules:
  - when: your_truth_is_believed
    card_at_least: 11
    smuggle: true
