/** What each event looks and sounds like. One that has no time left is shown still and silent. */

/** @import { AnyEvent, CardsPlayed, CardsRevealed, ClaimCalled, PileTaken } from "protocol" */
/** @import { Table } from "./table.js" */

import { buzz, sound } from "../feedback.js";
import { flyCards } from "../motion.js";
import { brief, cardName, counted, does, listed, nameOf, place } from "../words.js";

/**
 * @param {Table} table
 * @param {AnyEvent} event
 * @param {number} seconds
 */
export function showBeat(table, event, seconds) {
  const { intro, seats, centre } = table;
  switch (event.type) {
    case "bluff_started":
      centre.show(52, 0, 0);
      return table.say(does(intro, event.starter, "go first", "goes first"));
    case "hand_dealt":
      centre.show(Math.max(0, centre.count - event.count), 0, 0);
      seats[event.seat]?.showCount(event.count, 0);
      if (seconds) sound("card_place");
      if (event.cards) return table.hand.show(event.cards, centre.element, seconds * 2);
      return flyCards(event.count, centre.element, anchor(table, event.seat), seconds);
    case "cards_played":
      return showPlay(table, event, seconds);
    case "claim_passed":
      for (const [n, seat] of seats.entries()) seat.king.act(n === event.seat ? "idle" : "believe");
      return centre.show(centre.count, 0, 0);
    case "claim_called":
      return showCall(table, event, seconds);
    case "cards_revealed":
      return showReveal(table, event, seconds);
    case "pile_taken":
      return showTaking(table, event, seconds);
    case "turn_passed":
      seats[event.seat]?.showSlip("Pass");
      return table.say(does(intro, event.seat, "pass", "passes"));
    case "pile_cleared":
      centre.sweep(seconds);
      if (seconds) sound("pile_take");
      return table.say(`Nobody follows: ${counted(event.count, "card")} cleared`);
    case "went_out":
      seats[event.seat]?.showCount(0, event.place);
      seats[event.seat]?.king.act("win");
      if (seconds) sound("goblin_cheer");
      return table.say(`${does(intro, event.seat, "are", "is")} out: ${place(event.place)}!`);
    case "match_ended":
      for (const [n, seat] of seats.entries()) {
        seat.king.act(event.winners.includes(n) ? "win" : "lose");
      }
      if (seconds) sound("goblin_cheer");
      return table.say("That's the game!");
  }
}

/**
 * @param {Table} table
 * @param {CardsPlayed} play
 * @param {number} seconds
 */
function showPlay(table, { seat, rank, count, left, pile, cards }, seconds) {
  for (const [n, each] of table.seats.entries()) {
    each.showTurn(n === seat);
    each.king.act(n === seat ? "claim" : "idle");
  }
  table.seats[seat]?.showCount(left, 0);
  table.seats[seat]?.showSlip(brief(rank, count));
  if (cards) table.hand.show(table.hand.cards.filter((card) => !cards.includes(card)));
  table.hand.mark([rank]);
  table.centre.show(pile, count, rank);
  table.centre.receive(cards ? table.hand.element : anchor(table, seat), seconds);
  if (seconds) sound("card_place");
  table.sayClaim(seat, rank, count, left === 0);
}

/**
 * @param {Table} table
 * @param {ClaimCalled} call
 * @param {number} seconds
 */
function showCall(table, { seat, caller, callers, millis }, seconds) {
  for (const [n, each] of callers.entries()) {
    const time = millis[n] ? ` ${(millis[n] / 1000).toFixed(2)} s` : "";
    table.seats[each]?.king.act("accuse");
    table.seats[each]?.speak(`Bluff!${time}`, seconds);
  }
  table.seats[seat]?.king.act("brace");
  table.centre.shout("Bluff!", "call", seconds);
  if (seconds) sound("call");
  if (seconds && seat === table.intro.seat) buzz(200);
  const why = `${does(table.intro, caller, "are", "is")} ${millis.length ? "quickest" : "nearest"}`;
  const alone = does(table.intro, caller, "call it!", "calls it!");
  table.say(callers.length === 1 ? alone : `${callers.length} call. ${why}`);
}

/**
 * @param {Table} table
 * @param {CardsRevealed} reveal
 * @param {number} seconds
 */
function showReveal(table, { seat, caller, loser, lie, cards, true_cards }, seconds) {
  for (const n of [seat, caller]) table.seats[n]?.king.act(n === loser ? "hurt" : "gloat");
  table.centre.reveal(cards, true_cards, seconds);
  table.centre.shout(lie ? "A lie!" : "True!", lie ? "lie" : "truth", seconds);
  if (seconds) sound(lie ? "verdict_lie" : "verdict_truth");
  const verdict = `${nameOf(table.intro, seat)} ${lie ? "lied!" : "told the truth!"}`;
  table.say(verdict, listed(cards.map(cardName)));
}

/**
 * @param {Table} table
 * @param {PileTaken} taking
 * @param {number} seconds
 */
function showTaking(table, { seat, count, holds, cards }, seconds) {
  const { centre, hand } = table;
  if (cards) hand.show([...hand.cards, ...cards], centre.element, seconds);
  else flyCards(count, centre.element, anchor(table, seat), seconds);
  centre.show(0, 0, 0);
  table.seats[seat]?.showCount(holds, 0);
  if (seconds) sound("pile_take");
  table.say(`${does(table.intro, seat, "take", "takes")} ${counted(count, "card")}`);
}

/**
 * Where a seat's cards come from and go to.
 * @param {Table} table
 * @param {number} seat
 */
function anchor(table, seat) {
  return table.seats[seat]?.element ?? table.centre.element;
}
