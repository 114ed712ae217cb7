# The shape of a run, and its prices. `simulate run` shows what a change does to the balance.
numbers:
  hearts: 12
  charm_slots: 5
  trick_slots: 2
  hand: 5
  sack: 21
  own_claim_rate: 0.75
  max_plays: 80
  # None is against the clock, so that no setting makes one seed two different runs.
  side_matches: [coin_flip, dice_roll, rock_paper_scissors, roulette]
  bet_side_matches: [arm_wrestling, dice_roll, memory, poker, rock_paper_scissors, roulette]
  boss_heals: 1
  shelf: {charm: 4, trick: 2}
  heart_price: 25
  heart_rise: 35
  restock_price: 5
  restock_rise: 5
  resale_percent: 50
  bed_heals: 3
  bed_coins: 20
  stake: 25

acts:
  - arena: tavern
    duels:
      - {hp: 2, purse: 20}
      - {hp: 2, charms: 1, purse: 15}
      - {hp: 4, purse: 20}
  - arena: pirate_ship
    duels:
      - {hp: 3, charms: 3, purse: 5}
      - {hp: 4, charms: 3, tricks: 1, purse: 5}
      - {hp: 5, charms: 3, tricks: 1, purse: 10}
  - arena: castle
    duels:
      - {hp: 4, charms: 4, tricks: 2, purse: 5}
      - {hp: 4, charms: 4, tricks: 2, purse: 5}
      - {hp: 6, charms: 4, tricks: 2}
last_boss: judge

difficulties:
  - {name: Pickpocket, rule: The Kings as they come.}
  - {name: Swindler, rule: "The Peddler charges {markup}% more.", markup: 40}
  - {name: Mountebank, rule: "Every boss has {boss_hp} more heart.", boss_hp: 1}
  - {name: Charlatan, rule: "Every rival carries {rival_charms} more charm.", rival_charms: 1}
  - {name: Living Legend, rule: "You have {hearts} fewer hearts.", hearts: -2}

kits:
  cutpurse:
    name: Cutpurse
    description: Somebody else's coins, and no plan yet.
    coins: 30
  choirboy:
    name: Choirboy
    description: Tell the truth, and look as if you were lying.
    charms: [mousetrap, collection-plate]
  constable:
    name: Constable
    description: Let them do the lying, and take the proceeds.
    charms: [bailiffs-hook]
    tricks: [rummage]
  cardsharp:
    name: Cardsharp
    description: The cards are whatever you need them to be.
    charms: [smudged-ink]
    tricks: [sleight]
  high-roller:
    name: High Roller
    description: Short duels, one way or the other.
    coins: 40
    hearts: -2
    charms: [double-edged-dagger]

# A shared seed notes unearned feats by their place in this list, so add new ones at its end.
feats:
  regicide:
    name: Regicide
    rule: Beat a boss.
    measure: bosses_beaten
    kits: [choirboy]
    charms: [lucky-seven]
  overstuffed:
    name: Overstuffed
    rule: Spill a sack that holds {at_least} or more.
    measure: biggest_spill
    at_least: 35
    charms: [bottomless-sack, false-bottom]
  long-arm:
    name: The Long Arm
    rule: Catch {at_least} lies in one duel.
    measure: catches_in_a_duel
    at_least: 3
    kits: [constable]
    charms: [hourglass]
  butter-would-not-melt:
    name: Butter Would Not Melt
    rule: Win a duel without one lie.
    measure: honest_wins
    charms: [clean-gloves, crocodile-tears]
  deep-pockets:
    name: Deep Pockets
    rule: Hold {at_least} coins at once.
    measure: most_coins
    at_least: 150
    kits: [high-roller]
  not-a-scratch:
    name: Not a Scratch
    rule: Beat a boss without being hit.
    measure: flawless_bosses
    kits: [cardsharp]
    charms: [black-cat]
  by-a-whisker:
    name: By a Whisker
    rule: Win a duel on your last heart.
    measure: last_heart_wins
    charms: [rabbits-foot]
  fair-fight:
    name: A Fair Fight
    rule: Win a side match.
    measure: side_matches_won
    charms: [trial-by-combat]
  long-con:
    name: The Long Con
    rule: Win a run.
    measure: runs_won
    charms: [silver-tongue]
