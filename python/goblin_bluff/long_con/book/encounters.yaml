# Goblins met between duels. A rule says all that a reply can lead to; walking on is always allowed.
encounters:
  wishing-well:
    name: The Wishing Well
    story: A goblin sits in the bucket. "Wishes granted," he says. "Mostly."
    replies:
      - words: Wish for a charm
        rule: Pay {cost} coins. Half the time you get a charm, and otherwise a trick.
        cost: 15
        outcomes:
          - {gift: charm, told: Something is lobbed up out of the dark. It is only a little wet.}
          - {gift: trick, told: '"Close enough," says the well.'}
      - words: Climb down and help yourself
        rule: Lose {hearts} heart, and gain {coins} coins.
        outcomes: [{hearts: -1, coins: 35, told: The goblin bites. The coins are real.}]
  tooth-fairy:
    name: The Tooth Fairy
    story: She has a tutu, a pair of pliers and forearms like hams. Teeth are down this year, so she is buying hearts.
    replies:
      - words: Sell one
        rule: Lose {max_hearts} heart for good, and gain {coins} coins.
        outcomes: [{max_hearts: -1, coins: 50, told: '"You will feel a slight everything."'}]
      - words: Buy a spare
        rule: Pay {cost} coins, and gain {max_hearts} hearts for good.
        cost: 35
        outcomes: [{max_hearts: 2, hearts: 2, told: It is best not to ask whose they were.}]
  shell-game:
    name: The Shell Game
    story: Three cups, one pea, and a goblin who cannot stop winking.
    replies:
      - words: Play it straight
        rule: Pay {cost} coins. One time in three, you win {coins}.
        cost: 10
        outcomes:
          - {coins: 60, told: There is the pea. He is more surprised than you are.}
          - {told: No pea. There has never been a pea.}
          - {told: No pea. He is chewing something.}
      - words: Ask how it is done
        rule: Pay {cost} coins, and get a charm of the sharp.
        cost: 25
        outcomes: [{gift: charm, build: sharp, told: '"One professional to another," he says.'}]
  lost-luggage:
    name: Lost Luggage
    story: A smuggler's trunk stands in the road. It is snoring.
    replies:
      - words: Open it
        rule: Get a charm of the smuggler. Half the time, you also lose {hearts} hearts.
        outcomes:
          - {gift: charm, build: smuggler, told: You lift it from under his chin. He snores on.}
          - {gift: charm, build: smuggler, hearts: -2, told: "He wakes. You run, and keep hold of it."}
      - words: Hand it in
        rule: Gain {coins} coins.
        outcomes: [{coins: 15, told: The clerk has never had anything handed in. He weeps.}]
  tinker:
    name: The Tinker
    story: '"Anything into anything," she says, and spits on the anvil. "No refunds."'
    replies:
      - words: Melt it down
        rule: Give up this charm for another of its build, and gain {coins} coins.
        takes_charm: true
        outcomes: [{gift: charm, build: same, coins: 15, told: There were some bits left over. She buys them.}]
      - words: Buy an offcut
        rule: Pay {cost} coins, and get a trick.
        cost: 5
        outcomes: [{gift: trick, told: It is still warm.}]
  soup-kitchen:
    name: The Soup Kitchen
    story: Granny Gristle stirs the pot. The pot stirs back.
    replies:
      - words: A small bowl
        rule: Heal {hearts}.
        outcomes: [{hearts: 2, told: It tastes of boots. Good boots.}]
      - words: The bit at the bottom
        rule: Half the time you heal {hearts}, and otherwise nothing happens.
        outcomes:
          - {hearts: 6, told: You can see through time. You feel marvellous.}
          - {told: It climbs out of the bowl and leaves.}
      - words: Help with the washing-up
        rule: Lose {hearts} heart, and get a charm of honest bait.
        outcomes: [{hearts: -1, gift: charm, build: honest-bait, told: '"Such an honest face," she says.'}]
  toll-bridge:
    name: The Toll Bridge
    story: A very small troll guards a very small bridge. You could step over both.
    replies:
      - words: Pay the toll
        rule: Pay {cost} coins, and get a charm of the inquisitor.
        cost: 25
        outcomes: [{gift: charm, build: inquisitor, told: Nobody has ever paid. He makes you a deputy.}]
      - words: Charge him a toll
        rule: Half the time you gain {coins} coins, and otherwise you lose {hearts} heart.
        outcomes:
          - {coins: 45, told: "He pays up, and asks for a receipt."}
          - {hearts: -1, told: His mother lives under the same bridge.}
  fence:
    name: The Fence
    story: A hooded goblin opens his coat. It clinks. "Buying or selling?"
    replies:
      - words: Sell it
        rule: Give up this charm, and gain {coins} coins.
        takes_charm: true
        outcomes: [{coins: 55, told: '"Never saw you," he says, and hands you his card.'}]
      - words: Lucky dip
        rule: Pay {cost} coins, and get a charm of the gambler.
        cost: 20
        outcomes: [{gift: charm, build: gambler, told: It has somebody's name scratched off the back.}]
