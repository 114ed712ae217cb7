version: 1
kind: charm
name: Gauntlet
build: gambler
price: 45
description: "{calls_in_a_row} calls in a row start a side match, and winning any side match heals you {heal}."
rules:
  - when: a_play_ends
    calls_in_a_row: 2
    side_match: true
  - when: you_win_a_side_match
    heal: 2
