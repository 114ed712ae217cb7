version: 1
kind: charm
name: Tin Halo
build: honest-bait
price: 45
description: Each time you are believed on {truths_in_a_row} truths in a row, your sack gains {fill_sack}.
rules:
  - when: your_truth_is_believed
    truths_in_a_row: 2
    fill_sack: 10
