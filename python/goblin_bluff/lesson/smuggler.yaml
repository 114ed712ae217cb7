# Smuggler in four plays: a lie by choice, a belief, a spill and a call.
version: 1
game: duel
title: The Smuggler lesson
rules:
  starter: 0
  hp: 2
  side_matches: []
  effects: [{name: sack, seat: 0}, {name: sack, seat: 1}]
  stack:
    hands: [[5C, JC, JD, JH, AS], [2S, 3D, 6C, 8H, KS]]
    draws: [3H, 2H, 9S, 6D]
    claims: [5, 8, 3, 11]
rivals:
  - {name: Honest Harold, character: harold, moves: [believe, 8H, believe, KS]}
welcome: I stacked this deck too. In Smuggler, a believed lie puts its real card in your secret sack.
steps:
  - say: You hold the Five that it asks for. Lie anyway, with the Ace!
    allow: [AS]
    otherwise: The Ace is worth the most. Its tag says so.
    after: claim_believed
    remark: In the sack, and he has no idea. A call would have cost you a heart.
  - say: Most claims here come from the hand, and you hold no Eights. Believe him.
    allow: [believe]
    after: claim_believed
    remark: If that was a lie, it is in his sack. You will not know until it spills.
  - say: The Nine fills your sack. Play it as a Three!
    allow: [9S]
    otherwise: The Three adds nothing, and you will want those Jacks. Play the Nine.
    after: king_hit
    remark: A full sack spills. He sees every lie in it, and pays a heart.
  - say: A Jack? You hold three, and believing a lie fills his sack. Call him!
    allow: [call]
    after: king_hit
    remark: He was smuggling a King. Greed has its price.
farewell: >-
  A high card is worth a lie, and a low one seldom is. Your rival knows it too, so call a little
  sooner than you would in Classic.
