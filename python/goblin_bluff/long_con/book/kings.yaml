# Each King's law as a boss, the charms and tricks that he may carry, and his tell.
kings:
  harold:
    tell: 1
    charms: [mousetrap, tin-halo, bleeding-heart, clean-gloves, wagging-finger, royal-pardon]
    tricks: [grog, red-rag, spyglass]
    law:
      kind: law
      id: harold
      name: Honesty Pays
      sentence: Each truth of his that is believed drops {fill_sack} into his sack.
      rules: [{when: your_truth_is_believed, fill_sack: 5}]
  steve:
    tell: 0
    charms: [bailiffs-hook, royal-pardon, evidence-bag, thumbscrew, pet-leech, crown-of-nettles]
    tricks: [shaving-mirror, spyglass, penknife]
    law:
      kind: law
      id: steve
      name: Trust No Court
      sentence: He must call every claim from {claim_at_least} to {claim_at_most}.
      rules: [{when: rival_places, claim_at_least: 11, claim_at_most: 13, must_call: true}]
  mike:
    tell: 2
    charms: [bloodhound, customs-probe, hourglass, wide-sleeves, merchants-scales, forked-tongue]
    tricks: [rummage, spyglass, wet-ink]
    law:
      kind: law
      id: mike
      name: Open Book
      sentence: Your {face_up} highest cards are turned face up, and when you play one, the next.
      rules: [{when: always, face_up: 2}]
  greg:
    tell: 0
    charms: [jewellers-loupe, snowball, lucky-seven, doubling-die, sticky-fingers, alibi]
    tricks: [raise, pocket-watch, brick]
    law:
      kind: law
      id: greg
      name: Let It Ride
      sentence: Each believed play doubles the stakes, up to {double_stakes_up_to} times the usual, until somebody calls.
      rules: [{when: a_play_ends, beliefs_in_a_row: 1, double_stakes_up_to: 4}]
  goblin-king:
    tell: 1
    charms: [moth-eaten-sack, stilts, jesters-cap, forged-label, false-bottom, tight-cuffs]
    tricks: [brick, grog, sleight, penknife]
    law:
      kind: law
      id: goblin-king
      name: The King Is Bored
      sentence: Whenever {beliefs_in_a_row} plays in a row are believed, a side match starts.
      rules: [{when: a_play_ends, beliefs_in_a_row: 5, side_match: true}]
  judge:
    charms: [royal-pardon, evidence-bag, smudged-ink, moth-eaten-sack, mousetrap, keyhole]
    tricks: [shaving-mirror, pocket-watch, raise]
    law:
      kind: law
      id: judge
      name: Contempt of Court
      sentence: Each time he catches you, the first of your free charms is sealed for the duel.
      rules: [{when: you_catch, seal_charm: true}]
