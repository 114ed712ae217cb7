version: 1
kind: charm
name: Wagging Finger
build: honest-bait
price: 45
description: A truth of yours that is called empties your rival's sack.
rules:
  - when: your_truth_is_called
    empty_rival_sack: true
