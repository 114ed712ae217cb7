# The Field Manual. No figure is written here: a {name} is a fact from facts.py, and {call} is the
# call button's own wording. Passages flow from page to page, so keep each to a few lines.
version: 1
chapters:
  - tab: The Duel
    title: The Duel
    plate: duel
    passages:
      - text: >-
          Two Kings, one deck and no honour. In {ruleset} each has {hp} HP and a hand of {hand},
          and the first to run out of HP loses.
      - text: >-
          You take turns to play one card face down, as a rank that the game picks for you. Only
          ranks matter: suits just tell the cards apart.
      - heading: Draw
        picture: cards BACK
        text: You draw a card, and the game names the rank that you must claim.
      - heading: Place
        picture: cards 4C QH
        text: Put any card face down. If it is another rank, you are lying.
      - heading: Judge
        picture: goblin INSPECT
        text: Your rival picks Believe, and the card stays secret, or {call}, and it is turned over.
      - heading: Pay
        picture: goblin RECOVER
        text: A caught liar loses {damage} HP. So does whoever calls a true card.
      - heading: Swap
        picture: goblin RUN
        text: The card goes to the discard, and now it is your turn to judge.

  - tab: Claims
    title: How Claims Are Chosen
    plate: claims
    passages:
      - text: >-
          You never choose your claim. In {ruleset}, one claim in {own_claim_one_in} copies the rank
          of a random card in the claimant's hand. The rest are any rank, by pure luck.
      - text: >-
          Nobody is told which it was, so a claim is a hint and never a proof. It never looks at the
          other hand or the discard.
      - heading: Must he be lying?
        text: There are {copies} Aces, and he claims one on the first play of {ruleset}.
      - each: odds
        picture: cards {cards}
        pictures: {"0": goblin MISUNDERSTAND}
        heading: "Aces you hold: {held}"
        text: He has none {percent}% of the time.

  - tab: Smuggler
    title: Smuggler
    plate: smuggler
    passages:
      - text: >-
          In the other rulesets a believed lie earns nothing. Here it pays, and since
          {smuggler_own_claims}% of claims come from your hand, you mostly lie because you choose to.
      - heading: Fill your sack
        picture: cards AS
        text: >-
          A lie that is believed adds its real card to your secret sack: {two} to {ten} at face value,
          Jack {jack}, up to Ace {ace}.
      - heading: Spill it
        picture: goblin GASP
        text: >-
          At {sack} or more it spills. Your rival sees each lie, loses {spill_damage} HP, never
          doubled, and your sack starts again from nothing.
      - heading: Read the tags
        picture: cards 9S KD
        text: A card's tag says what it would add, and whether that would spill the sack.
      - heading: His sack is shut
        picture: goblin INSPECT
        text: You learn nothing of it until it spills. The Reset Card empties both, unseen.
      - heading: Caught?
        picture: goblin RECOVER
        text: You pay for the call as usual, but keep what you have smuggled.
      - heading: Smuggle high
        picture: goblin CARRY
        text: The risk is the same for a Two as for an Ace. Lie to a King who seldom calls.
      - heading: Call sooner
        picture: goblin POINT
        text: Believing a lie fills his sack, so a call can be right at a little under even odds.

  - tab: The Long Con
    title: The Long Con
    plate: long_con
    passages:
      - text: >-
          A run of {run_duels} Smuggler duels, in which you build a way to cheat. You start with
          {run_hearts} hearts, and they carry over. When they are gone, so are you.
      - heading: Lies are your income
        picture: prop COIN
        text: Win a duel, and you are paid for every lie that was believed. The Peddler awaits.
      - heading: Charms
        picture: item charm jewellers-loupe
        text: >-
          A lasting rule. You hold {charm_slots} at most, and your rival sees them. One that fires on
          a hidden card shows only to its owner.
      - heading: Tricks
        picture: item trick spyglass
        text: Used once, at your own decision. You hold {trick_slots}. Press one that is tagged Use.
      - heading: Laws
        picture: item law greg
        text: Each boss bends the duel his own way. His law lies beside his charms.
      - heading: Read anything
        picture: keys ui_down ui_left
        text: >-
          Point at a token or a sack. Or go down from your hand or left from the answers, then up
          for his.
      - heading: Tells
        picture: goblin INSPECT
        text: >-
          Every King but the Judge fidgets as he plays. One of his fidgets comes with {tell_lies}% of
          his lies and {tell_truths}% of his truths. The history notes each.
      - heading: Doors
        picture: goblin POINT
        text: Between duels you choose what comes next. Every step is saved, and none is rolled again.

  - tab: Advice
    title: Advice from the Gutter
    plate: advice
    passages:
      - heading: Weigh the copies you hold
        picture: cards KS KD KH
        text: Each one in your hand is one that he cannot have played.
      - heading: Spend HP while you have it
        picture: goblin GLOAT
        text: An early call teaches you how he plays. Your last heart buys nothing.
      - heading: Only reveals are certain
        picture: goblin INSPECT
        text: A believed Queen may have been anything. Count what was shown, not what was said.
      - heading: Vary your rhythm
        picture: goblin DANCE
        text: Lie to a pattern and the sharper Kings will dance along.
      - heading: The truth can be a trap
        picture: goblin LAUGH
        text: A true card that looks unlikely is the best card there is. Let him call it.
      - heading: Believing is a move too
        picture: goblin SIT
        text: >-
          A call breaks even at even odds, but believing is free. Against a King who seldom calls,
          wait for a better chance.

  - tab: The Kings
    title: The Kings
    plate: kings
    passages:
      - text: >-
          A King knows what you would in his seat: his own cards, every claim and reveal, both HP,
          the sizes of the piles, and who won a side match.
      - text: >-
          Your hand, your believed cards and the deck are closed to him. Character changes how he
          thinks, never his luck, damage or HP.
      - each: kings
        picture: king {character}
        heading: "{name}"
        text: "{description}"

  - tab: Rulesets
    title: Rulesets and Modifiers
    plate: rulesets
    passages:
      - text: >-
          Casual Mode takes one ruleset and any modifiers that agree with each other. Both Kings
          always play by the same rules.
      - text: An effect that is named twice applies once.
      - each: rulesets
        heading: "{name}"
        picture: cards BACK BACK
        pictures:
          classic: cards 2C AS
          quick: cards 7H AD
          marathon: cards 2S 8H AC
          smuggler: cards BACK AS
        text: >-
          {description} {deck} cards, hand of {hand}, {hp} HP, {damage} damage. {own_claims}% of
          claims are from the hand.
      - each: modifiers
        heading: "{name}"
        text: "{description}"
        picture: goblin STAND
        pictures:
          double-goblins: goblin FOLLOW
          fast-turns: goblin RUN
          double-hp: goblin GLOAT
          half-hp: goblin RECOVER
          double-damage: goblin DROP
          no-side-matches: goblin SLEEP
          grudge: goblin RAGE
          comedy: goblin LAUGH
          chaos: goblin PANIC

  - tab: Surprises
    title: The Reset and the Square
    plate: reset
    passages:
      - heading: The Reset Card
        text: >-
          One hides in every duel's deck. Hold it as long as you like. It is played face up, cannot
          be called, and then leaves the match.
      - heading: What it does
        picture: cards RESET
        text: >-
          The discard is shuffled into the deck and all that was seen is forgotten. Hands and HP
          stay. You draw again, for a new claim.
      - heading: The Matching Square
        picture: cards 9C 9D 9H 9S
        text: >-
          If each King's last {square_each} real cards, all {square}, are one rank, a side match
          breaks out. It is very rare.
      - heading: It gives the game away
        picture: goblin GASP
        text: Only a Square, or a spill in Smuggler, makes a believed card known.
      - heading: Grudge
        picture: goblin RAGE
        text: With this modifier, {grudge_calls} calls in a row start a side match too.
      - heading: The tracker
        picture: goblin INSPECT
        text: >-
          It marks the copies of each rank that you hold, have played or have seen revealed. Any
          shuffle makes it forget all but your hand.
      - heading: The history
        picture: keys history
        text: Every claim, its answer and what was shown, at any time. The Reset Card clears it.

  - tab: Side Matches
    title: Side Matches
    plate: side_matches
    passages:
      - text: >-
          A short scuffle that costs its loser {side_damage} HP, never doubled. Then the duel goes
          on. A tie is replayed {replays} times at most before a coin decides.
      - text: The Side Match Hall plays any of the {side_count} on demand.
      - each: side_matches
        heading: "{name}"
        text: "{rule}"
        picture: goblin WATCH
        pictures:
          roulette: prop BOMB
          coin_flip: prop COIN
          dice_roll: prop DIE
          rock_paper_scissors: goblin POINT
          arm_wrestling: goblin HAUL
          reaction_test: goblin GASP
          memory: goblin MISUNDERSTAND
          poker: cards TS JS QS
          chess: prop CROWN
      - heading: In no hurry?
        picture: prop SNAIL
        text: A setting leaves out the {timed_count} that are played against the clock.

  - tab: Goblins
    title: Goblins
    plate: goblins
    passages:
      - text: >-
          Every played card lets out as many goblins as its claim is worth: {two} to {ten} at face
          value, Jack {jack}, Queen {queen}, King {king} and Ace {ace}.
      - heading: They know nothing
        picture: goblin MISUNDERSTAND
        text: They hear the claim and never see the card, so a lie brings just as many.
      - heading: They change nothing
        picture: goblin CARRY
        text: No goblin can touch a card, a heart, a turn or the luck. They have tried.
      - heading: They have lives
        picture: goblin DRINK
        text: Leave them be and they race snails, steal cheese and fall in love.
      - heading: Royalty makes an entrance
        picture: cards JC QH KS AD
        text: Claim a Jack, Queen, King or Ace and one turns up in person, true or not.
      - heading: They can be poked
        picture: goblin DROP
        text: Click one. Try the furniture as well.

  - tab: Bluff
    title: Bluff
    plate: bluff
    passages:
      - text: >-
          The party game, for {least_seats} to {most_seats}. All {bluff_deck} cards are dealt, and
          the first player to be rid of theirs wins.
      - text: The due rank climbs with every turn, from Two to Ace and round again.
      - heading: Play
        picture: cards 5C 5H 9S
        text: Put up to {most_played} cards face down as the due rank. You may not pass.
      - heading: Call
        picture: goblin POINT
        text: Anyone else may press Bluff! before the fuse burns down. The caller nearest clockwise counts.
      - heading: Take the pile
        picture: goblin CARRY
        text: If any card is wrong, the player takes it all. If none is, the caller does.
      - heading: Go out
        picture: goblin CELEBRATE
        text: Your last play wins unless it is caught, so always call someone else's.
      - heading: Look ahead
        picture: goblin WATCH
        text: The ranks coming to you are shown. Lie with the cards that you will need last.
      - heading: Remember the pile
        picture: goblin INSPECT
        text: Only its taker sees it, but you know what you put in, and now you know who has it.
      - heading: Ask around
        picture: goblin MISUNDERSTAND
        text: Choose a player to see what they have claimed, and been caught at. The log has every play.
      - heading: Just the two of you
        picture: cards BACK BACK
        text: You would know each other's hands, so a table option sets {set_aside} cards aside unseen.
      - heading: Closing time
        picture: goblin SLEEP
        text: After {bluff_max_plays} plays, the fewest cards wins. A tie is shared.
      - text: A table may choose house rules.
      - heading: Near
        picture: cards 6C 7H 8S
        text: >-
          You name the rank: the last one claimed, or one above or below it. On an empty pile, name any.
      - heading: Hold
        picture: cards 9C 9D 9H 9S
        text: >-
          The leader names a rank for the round, and the others add to it or pass. Whoever is right about
          a call leads next. If all pass on a play, the pile leaves the game and its player leads.
      - heading: Aces first
        picture: cards AS
        text: The climbing rank starts at Ace, and not at Two.
      - heading: Quickest call
        picture: goblin RUN
        text: Of several callers the quickest counts. Skipping the show gains nothing.
      - heading: Play on
        picture: goblin DANCE
        text: At a larger table, the game goes on for second place and so on, until two are left.
      - heading: Show the lies
        picture: goblin GASP
        text: When the game is over, everyone sees the lies that got through.
      - heading: The evening's score
        picture: goblin GLOAT
        text: Each game earns you a point for every player that you finish ahead of.

  - tab: Friends
    title: Playing with Friends
    plate: friends
    passages:
      - text: >-
          Play with Friends seats people at a duel or a table of Bluff, each on their own computer.
          Nobody needs an account.
      - heading: Host
        picture: goblin ORATE
        text: Open a table, choose the game and send your friends its code. Bots fill empty seats.
      - heading: Join
        picture: goblin RUN
        text: Enter the code and sit down. Your computer must reach the host's, or a server you share.
      - heading: Secrets stay secret
        picture: cards BACK
        text: Each player's game is sent only the cards that their seat may see.
      - heading: No strangers
        picture: goblin GLOAT
        text: Only those with the code can sit down, and the host may show a guest the door.
      - heading: The table does not wait
        picture: prop SNAIL
        text: Nothing pauses online. If you drop out, a bot minds your seat until you are back.

  - tab: Controls
    title: Controls
    plate: controls
    passages:
      - text: >-
          The mouse, the keyboard or a gamepad will each do everything. The prompts here follow
          whichever you touched last, and Settings rebinds them.
      - heading: With the mouse
        text: Drag a card to the middle, or click it and then the middle.
      - {picture: keys ui_left ui_right, text: Move along your hand or a menu.}
      - {picture: keys ui_accept, text: "Pick a card, and again to play it."}
      - {picture: keys ui_cancel, text: "Put it back, or go back."}
      - {picture: keys believe, text: "Believe, or let a play pass."}
      - {picture: keys call, text: "{call}."}
      - {picture: keys keep_passing, text: "In Bluff, pass until your turn."}
      - {picture: keys history, text: "Open the duel's history, or Bluff's log."}
      - {picture: keys skip, text: Skip the show. It never answers for you.}
      - {picture: keys poke, text: Poke the scenery.}
      - {picture: keys pause, text: "Pause, for this book and Settings."}

  - tab: Questions
    title: Common Questions
    plate: questions
    passages:
      - heading: Does the computer peek?
        text: No. It is handed its own seat's news and nothing else.
      - heading: Can I read his face?
        text: No smirk, line or pause depends on a hidden card. Read his record instead.
      - heading: Where should I start?
        text: With the lesson, and then the Royal Ladder, which climbs from weakest King to strongest.
      - heading: Why must I lie so often?
        text: The claim is chosen for you. Your rival has the same trouble.
      - heading: May I lie when I hold the rank?
        text: Yes. Any card may be played as any claim.
      - heading: What if the deck runs out?
        text: The discard is shuffled into a new one, and its cards no longer count as seen.
      - heading: Can a duel go on for ever?
        text: After {max_plays} plays the King with more HP wins, and level HP is a draw.
      - heading: What if I quit halfway?
        text: Every move is saved. Continue, on the title screen, picks it up.
      - heading: Was he lying that time?
        text: Review a finished match, from its results or from Past Matches.
      - heading: Is the deck ever stacked?
        text: Only to teach you something, in a lesson or on the Ladder, and you are always told.
      - heading: Can the children play?
        text: A setting for family play cleans up the call. The lying stays.
      - heading: Can I make my own rules?
        text: Yes, and modifiers and Kings. Settings opens the folder for them.
