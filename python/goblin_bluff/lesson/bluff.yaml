# Bluff in four plays: a lie, a pass, a good call, and a true last play that is called in vain.
version: 1
game: bluff
title: The Bluff lesson
rules:
  seats: 3
  starter: 0
  stack:
    hands: [[4C, 4D, 4H, 5C, 5S], [3C, 6D, 9C, 9D, QS], [4S, 7C, TH, JD, AC]]
rivals:
  - {name: Honest Harold, character: harold, moves: [pass, 3C, pass, pass]}
  - {name: Gambler Greg, character: greg, moves: [pass, pass, 4S JD, call]}
welcome: I stacked a small deal for you. The first to run out of cards wins.
steps:
  - say: Twos are due, and you must play. Lie with all three Fours.
    allow: [4C, 4D, 4H]
    count: 3
    otherwise: Pick all three Fours, and keep the Fives for your next turn.
    after: claim_passed
    remark: Nobody called, so they stay on the pile.
  - say: The rank climbs each turn. One Three is likely enough, so Pass.
    allow: [pass]
    after: claim_passed
    remark: Wise. A wrong call would win you the whole pile.
  - say: Two Fours? You buried three of them yourself. Call Bluff!
    allow: [call]
    after: pile_taken
    remark: One wrong card makes it a lie. He takes the pile.
  - say: Fives are due, and you saved two. Play both!
    allow: [5C, 5S]
    count: 2
    otherwise: Pick both Fives, and you are out.
    after: pile_taken
    remark: He had to call your last play, but it was true.
farewell: >-
  Watch which ranks are coming to you, lie with the rest, and remember what went into the pile.
  And always call a last play. Some tables let you name the rank, or pass: look for Near and Hold
  when you set one up.
