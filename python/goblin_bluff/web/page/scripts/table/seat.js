/** One player at the table: their King, name, count of cards and latest claim. */

/** @import { Player, Status } from "protocol" */

import { make, named } from "../dom.js";
import { King } from "../kings.js";
import { pop } from "../motion.js";
import { counted, isolated, place } from "../words.js";

/** With this many cards or fewer, the count turns into an alarm. */
const FEW_CARDS = 2;
const LEAST_SPEECH_SECONDS = 1.2;
/** @type {Partial<Record<Status["presence"], string>>} */
export const ABSENCES = { away: "Away", held: "Bot plays", left: "Left" };

export class Seat {
  #name;
  #count = make("span", "count");
  #slip = make("span", "slip");
  #absence = make("span", "absence");
  #bubble = make("span", "bubble");
  #holding = "";
  #hush = 0;

  /**
   * @param {Player} player
   * @param {boolean} isOwn
   * @param {() => void} onclick
   */
  constructor(player, isOwn, onclick) {
    this.#name = isOwn ? "Say something. You" : isolated(player.name);
    this.king = new King(player.character, "idle", isOwn ? 340 : 510);
    const plate = !isOwn && make("span", "name", make("bdi", "", player.name));
    const marks = [this.#count, this.#slip, this.#absence, make("span", "dots"), this.#bubble];
    const traits = { type: /** @type {const} */ ("button"), className: "seat", onclick };
    this.element = make("button", traits, this.king.element, plate, ...marks);
    this.#describe();
  }

  /**
   * @param {number} count
   * @param {number} finished The seat's place if it has gone out, or else 0.
   */
  showCount(count, finished) {
    const text = finished ? `#${finished}` : String(count);
    if (text !== this.#count.textContent) pop(this.#count);
    this.#count.textContent = text;
    this.#count.classList.toggle("few", !finished && count <= FEW_CARDS);
    this.#holding = finished ? `out, ${place(finished)}` : counted(count, "card");
    this.#describe();
  }

  /** @param {string} text */
  showSlip(text) {
    this.#slip.textContent = text;
  }

  /** @param {boolean} isTurn */
  showTurn(isTurn) {
    this.element.classList.toggle("turn", isTurn);
  }

  /** @param {boolean} isWaitedFor */
  showWaiting(isWaitedFor) {
    this.element.classList.toggle("waiting", isWaitedFor);
  }

  /** @param {Status["presence"] | undefined} presence */
  showPresence(presence) {
    this.#absence.textContent = (presence && ABSENCES[presence]) ?? "";
    this.#describe();
  }

  /**
   * @param {string} text
   * @param {number} seconds
   */
  speak(text, seconds) {
    if (!seconds) return;
    this.#bubble.textContent = text;
    pop(this.#bubble);
    clearTimeout(this.#hush);
    const millis = Math.max(seconds, LEAST_SPEECH_SECONDS) * 1000;
    this.#hush = setTimeout(() => this.#bubble.replaceChildren(), millis);
  }

  #describe() {
    const facts = [this.#name, this.#holding, this.#absence.textContent];
    named(this.element, facts.filter(Boolean).join(", "));
  }
}
