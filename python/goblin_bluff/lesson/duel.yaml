# The duel in four plays: a truth, a bad call, a lie and a good call.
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
  - say: Now you judge. With no Eights, you would be wise to Believe. Call anyway, just once.
    allow: [call]
    after: king_hit
    remark: Ouch. A wrong call costs you. Believing is always free.
  - say: It asks for a Five, and you have none. Lie! Keep your Kings.
    allow: [4C, 7D, 9S]
    otherwise: You will want those Kings. Lie with another card.
    after: claim_believed
    remark: He believed it, so he will never know.
  - say: A King? You hold three of the four. Call him!
    allow: [call]
    after: king_hit
    remark: Caught! The liar pays, and that was his last heart.
farewell: >-
  That is the whole game: draw, place, judge, pay. Count the copies you hold before you call.
  A real duel is fairly shuffled. Only the Kings are crooked.
