version: 1
kind: charm
name: Crown of Nettles
build: gambler
price: 70
description: Whenever you are hit, your sack gains {fill_sack}.
rules:
  - when: you_are_hit
    fill_sack: 6
