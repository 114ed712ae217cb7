/** Ranks, cards, numbers and players in words. */

/** @import { Intro } from "protocol" */

export const LOWEST_RANK = 2;
const RANK_LETTERS = "23456789TJQKA";
const SUIT_LETTERS = "CDHS";
const RANKS = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split(" ");
const SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"];
const COUNTS = ["no", "one", "two", "three", "four"];
const PLACES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"];

/** @param {string} card */
export function rankOf(card) {
  return RANK_LETTERS.indexOf(card.charAt(0)) + LOWEST_RANK;
}

/** @param {string} card */
export function suitOf(card) {
  return SUIT_LETTERS.indexOf(card.charAt(1));
}

/**
 * As a card's corner prints it: "7", "10", "K".
 * @param {number} rank
 */
export function index(rank) {
  return rank <= 10 ? String(rank) : RANK_LETTERS.charAt(rank - LOWEST_RANK);
}

/** @param {number} rank */
export function plural(rank) {
  return `${RANKS[rank - LOWEST_RANK]}${rank === 6 ? "es" : "s"}`;
}

/**
 * "one Queen", "two Queens".
 * @param {number} rank
 * @param {number} count
 */
export function many(rank, count) {
  return `${COUNTS[count] ?? count} ${count === 1 ? RANKS[rank - LOWEST_RANK] : plural(rank)}`;
}

/**
 * As a slip of paper has it: "2 Queens".
 * @param {number} rank
 * @param {number} count
 */
export function brief(rank, count) {
  return many(rank, count).replace(/\S+/, String(count));
}

/** @param {string} card */
export function cardName(card) {
  return `${RANKS[rankOf(card) - LOWEST_RANK]} of ${SUITS[suitOf(card)]}`;
}

/**
 * "1 card", "12 cards".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} number */
export function place(number) {
  return PLACES[number - 1] ?? String(number);
}

/**
 * "a, b and c", or "a, b or c".
 * @param {string[]} items
 * @param {Intl.ListFormatType} [type]
 */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

/**
 * A name that cannot turn the sentence around it from right to left.
 * @param {string} name
 */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}

/**
 * @param {Intro} intro
 * @param {number} seat
 */
export function nameOf(intro, seat) {
  return seat === intro.seat ? "You" : isolated(intro.players[seat]?.name ?? "");
}

/**
 * A sentence about `seat`: "You take" for the reader's own, and "Ann takes" for another's.
 * @param {Intro} intro
 * @param {number} seat
 * @param {string} yours What follows "You".
 * @param {string} theirs What follows a name.
 */
export function does(intro, seat, yours, theirs) {
  return `${nameOf(intro, seat)} ${seat === intro.seat ? yours : theirs}`;
}
