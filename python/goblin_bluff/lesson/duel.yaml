# The duel in four plays: a truth, a belief, a lie and a call.
version: 1
game: duel
title: The duel lesson
rules:
  starter: 0
  hp: 2
  side_matches: []
  stack:
    hands: [[4C, 7D, KC, KD, KH], [2S, 3D, 6C, 8H, TS]]
    draws: [QH, 2H, 9S, 6D]
    claims: [12, 8, 5, 13]
rivals:
  - {name: Suspicious Steve, character: steve, moves: [call, 8H, believe, 3D]}
welcome: I stacked the deck and fixed the claims. Each turn you draw, and are told what to claim.
steps:
  - say: It asks for a Queen, and you drew one. Tell the truth!
    allow: [QH]
    otherwise: Honesty first. Play the Queen.
    after: king_hit
    remark: He called a true card, so he pays a heart.
  - say: Now you judge. You hold no Eights, so he may well have one. Believe him.
    allow: [believe]
    after: claim_believed
    remark: Believing is free, and the card stays secret. A wrong call would have cost you a heart.
  - say: It asks for a Five, and you have none. Lie! Keep your Kings.
    allow: [4C, 7D, 9S]
    otherwise: You will want those Kings. Lie with another card.
    after: claim_believed
    remark: He believed it, so he will never know.
  - say: A King? You hold three of the four. Call him!
    allow: [call]
    after: king_hit
    remark: Caught! The liar pays, and that was his last heart.
sequel: smuggler
farewell: >-
  That is the whole game: draw, place, judge, pay. Count the copies you hold before you call.
  A real duel is fairly shuffled. Only the Kings are crooked.
