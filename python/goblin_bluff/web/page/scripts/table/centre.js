/** The middle of the table: the pile, the cards under a claim, and their reveal. */

import { cardFace } from "../cards.js";
import { byId, make, named } from "../dom.js";
import { animate, arrive, flyCards } from "../motion.js";
import { counted, index, many } from "../words.js";

const MOST_DRAWN = 9;

export class Centre {
  element = byId("centre");
  /** The cards on the table, with any that are under a claim. */
  count = 0;
  #placed = byId("placed");

  constructor() {
    this.show(0, 0, 0);
  }

  /**
   * @param {number} count
   * @param {number} placed How many of them are under a claim.
   * @param {number} rank
   */
  show(count, placed, rank) {
    this.count = count;
    lay(byId("pile"), Math.min(MOST_DRAWN, count - placed));
    if (this.#placed.querySelector(".shown")) this.#placed.replaceChildren();
    lay(this.#placed, placed);
    byId("shout").replaceChildren();
    byId("seal").textContent = placed ? index(rank) : "";
    byId("pile-count").textContent = count ? `Pile ${count}` : "";
    const claim = placed ? `, of which ${many(rank, placed)} claimed` : "";
    named(this.element, `The pile: ${counted(count, "card")}${claim}`);
  }

  /**
   * Has the cards under the claim come from `source`, and stamps them.
   * @param {Element} source
   * @param {number} seconds
   */
  receive(source, seconds) {
    const from = source.getBoundingClientRect();
    for (const [n, card] of [...this.#placed.children].entries()) {
      arrive(card, from, seconds * 0.5, seconds * 0.06 * n);
    }
    animate(byId("seal"), [{ scale: 2.4, opacity: 0 }, {}], seconds * 0.3, seconds * 0.55);
  }

  /**
   * @param {string[]} cards
   * @param {string[]} trueCards
   * @param {number} seconds
   */
  reveal(cards, trueCards, seconds) {
    byId("seal").replaceChildren();
    const kind = (/** @type {string} */ card) => (trueCards.includes(card) ? "true" : "false");
    const shown = cards.map((card) => make("div", `shown ${kind(card)}`, cardFace(card)));
    this.#placed.replaceChildren(...shown);
    for (const [n, card] of shown.entries()) {
      animate(card, [{ scale: "0 1.1" }, {}], seconds * 0.2, seconds * 0.05 * n);
    }
  }

  /**
   * A word in a burst, until the centre is next drawn.
   * @param {string} word
   * @param {"call" | "lie" | "truth"} kind
   * @param {number} seconds
   */
  shout(word, kind, seconds) {
    const burst = make("span", kind, word);
    byId("shout").replaceChildren(burst);
    const frames = [{ scale: 0, rotate: "-25deg" }, { scale: 1.25 }, {}];
    animate(burst, frames, Math.min(0.35, seconds), kind === "call" ? 0 : seconds * 0.25);
  }

  /**
   * Sends the pile off the table.
   * @param {number} seconds
   */
  sweep(seconds) {
    flyCards(this.count, this.element, byId("tools"), seconds);
    this.show(0, 0, 0);
  }
}

/**
 * Leaves `count` face-down cards in `heap`, without disturbing those that stay.
 * @param {HTMLElement} heap
 * @param {number} count
 */
function lay(heap, count) {
  while (heap.children.length > count) heap.lastElementChild?.remove();
  while (heap.children.length < count) heap.append(make("div", "back"));
}
