version: 1
kind: charm
name: Bleeding Heart
build: honest-bait
price: 70
description: A red card of yours that is called in vain heals {heal}.
rules:
  - when: your_truth_is_called
    suit: red
    heal: 1
