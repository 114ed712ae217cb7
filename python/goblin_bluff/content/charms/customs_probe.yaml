version: 1
kind: charm
name: Customs Probe
build: inquisitor
price: 60
description: Each time you believe, you learn what your rival's sack holds, and yours gains {fill_sack}.
rules:
  - when: you_believe
    see_sack: true
    fill_sack: 2
