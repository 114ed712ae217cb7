version: 1
kind: charm
name: Libel Suit
build: honest-bait
price: 30
description: A truth of yours that is called pays its value {coins_per_rank} times over.
rules:
  - when: your_truth_is_called
    coins_per_rank: 3
