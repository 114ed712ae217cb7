/** The player's own cards. They can be chosen at any time, ready for the next turn. */

import { cardFace } from "../cards.js";
import { byId, make, named } from "../dom.js";
import facts from "../facts.js";
import { narrate, sound } from "../feedback.js";
import { animate, arrive } from "../motion.js";
import { cardName, counted, rankOf, suitOf } from "../words.js";
import { layHand } from "./hand_layout.js";

export class Hand {
  element = byId("hand");
  /** @type {string[]} */
  cards = [];
  /** @type {string[]} */
  chosen = [];
  onchange = () => {};
  #locked = false;
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #perRow = 1;
  #watcher = new ResizeObserver(() => this.#arrange());

  constructor() {
    this.element.replaceChildren();
    this.element.onkeydown = (event) => this.#walk(event);
    this.#watcher.observe(byId("table"));
  }

  /**
   * @param {string[]} cards
   * @param {Element} [source] Where any new cards come from.
   * @param {number} [seconds]
   */
  show(cards, source, seconds = 0) {
    this.cards = [...cards].sort((a, b) => rankOf(a) - rankOf(b) || suitOf(a) - suitOf(b));
    for (const [card, button] of this.#buttons) {
      if (cards.includes(card)) continue;
      button.remove();
      this.#buttons.delete(card);
    }
    const added = [];
    for (const [n, card] of this.cards.entries()) {
      if (this.#buttons.has(card)) continue;
      added.push(this.element.insertBefore(this.#make(card), this.element.children[n] ?? null));
    }
    if (!this.#tabStop()) this.element.querySelector("button")?.setAttribute("tabindex", "0");
    this.#arrange();
    this.choose(this.chosen, this.#locked);
    const from = source?.getBoundingClientRect();
    for (const [n, button] of added.entries()) {
      if (from) arrive(button, from, seconds * 0.5, (seconds * 0.5 * n) / added.length);
    }
  }

  /**
   * @param {string[]} cards
   * @param {boolean} locked Whether the choice is made, and taps may not change it.
   */
  choose(cards, locked) {
    this.chosen = cards.filter((card) => this.#buttons.has(card));
    this.#locked = locked;
    for (const [card, button] of this.#buttons) {
      button.setAttribute("aria-pressed", String(this.chosen.includes(card)));
    }
    this.onchange();
  }

  /**
   * Stars the cards of these ranks.
   * @param {number[]} ranks
   */
  mark(ranks) {
    for (const [card, button] of this.#buttons) {
      button.classList.toggle("marked", ranks.includes(rankOf(card)));
    }
  }

  focus() {
    this.#tabStop()?.focus({ preventScroll: true });
  }

  stop() {
    this.#watcher.disconnect();
  }

  #tabStop() {
    return [...this.#buttons.values()].find((button) => button.tabIndex === 0);
  }

  /** @param {string} card */
  #make(card) {
    const button = make("button", { type: "button", className: "card" }, cardFace(card));
    button.tabIndex = -1;
    button.onclick = () => this.#toggle(card, button);
    button.onfocus = () => {
      for (const other of this.#buttons.values()) other.tabIndex = other === button ? 0 : -1;
    };
    this.#buttons.set(card, button);
    return named(button, cardName(card));
  }

  /**
   * @param {string} card
   * @param {HTMLElement} button
   */
  #toggle(card, button) {
    if (this.#locked) return;
    const others = this.chosen.filter((other) => other !== card);
    if (others.length >= facts.mostPlayed) {
      narrate(`No more than ${counted(facts.mostPlayed, "card")}.`);
      animate(button, [{ translate: "-5px" }, { translate: "5px" }, { translate: "0" }], 0.2);
      return;
    }
    sound("card_lift");
    this.choose(this.chosen.includes(card) ? others : [...others, card], false);
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const [row, all] = [this.#perRow, this.cards.length];
    /** @type {Record<string, number>} */
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -row,
      ArrowDown: row,
      Home: -all,
      End: all,
    };
    const step = steps[event.key];
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    const buttons = [...this.element.querySelectorAll("button")];
    const next = buttons.findIndex((button) => button.tabIndex === 0) + step;
    buttons[Math.max(0, Math.min(all - 1, next))]?.focus({ preventScroll: true });
  }

  #arrange() {
    const { style, clientWidth } = this.element;
    if (!clientWidth) return;
    const mostHeight = Number.parseFloat(getComputedStyle(this.element).maxHeight);
    const { card, perRow, places, height } = layHand(this.cards.length, clientWidth, mostHeight);
    this.#perRow = perRow;
    style.height = `${height}px`;
    style.setProperty("--card", `${card}px`);
    for (const [n, { x, y, degrees }] of places.entries()) {
      const button = this.#buttons.get(this.cards[n] ?? "");
      if (button) button.style.transform = `translate(${x}px, ${y}px) rotate(${degrees}deg)`;
    }
  }
}
