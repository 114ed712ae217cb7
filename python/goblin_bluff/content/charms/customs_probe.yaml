version: 1
kind: charm
name: Customs Probe
build: inquisitor
price: 30
description: Each time you believe, you learn what your rival's sack holds.
rules:
  - when: you_believe
    see_sack: true
