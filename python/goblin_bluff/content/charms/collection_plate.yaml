version: 1
kind: charm
name: Collection Plate
build: honest-bait
price: 60
description: Each truth of yours that is believed drops {fill_sack} into your sack.
rules:
  - when: your_truth_is_believed
    fill_sack: 3
