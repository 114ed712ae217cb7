/** The buttons under the thumb, and the choice of a rank to claim. */

/** @import { BluffView, Decision } from "protocol" */
/** @import { Match } from "../match.js" */
/** @import { Visit } from "../visit.js" */
/** @import { Hand } from "./hand.js" */

import { button, byId, fill, make, named, patch } from "../dom.js";
import { now } from "../playback.js";
import { seatWishButton } from "../screens/people.js";
import { openEmotes } from "../sheets/emotes.js";
import { index, many, plural, rankOf } from "../words.js";

/** A tap this soon after the buttons changed was meant for the ones before. */
const GUARD_SECONDS = 0.25;
/** A late answer must not switch on "Pass until my turn", which appears in its place. */
const IDLE_GUARD_SECONDS = 0.7;

export class Answers {
  #element = byId("answers");
  #visit;
  #match;
  #hand;
  /** @type {{ decision: Decision, view: BluffView } | null} */
  #asked = null;
  /** The rank that the player has picked by hand, or 0. */
  #picked = 0;
  #readyAt = 0;
  #play = this.#button("", "gold", "P", () => this.#playChosen());

  /**
   * @param {Visit} visit
   * @param {Match} match
   * @param {Hand} hand
   */
  constructor(visit, match, hand) {
    this.#visit = visit;
    this.#match = match;
    this.#hand = hand;
    hand.onchange = () => this.#showChoice();
    this.#element.replaceChildren();
  }

  /** For a watcher, who has no King to tap. */
  emoteButton() {
    const open = () => openEmotes(this.#visit);
    return named(button("", "icon emote", open), "Say something");
  }

  /**
   * @param {Decision} decision
   * @param {BluffView} view
   */
  offer(decision, view) {
    this.#asked = { decision, view };
    this.#picked = 0;
    this.#guard(GUARD_SECONDS);
    const mayTakeFocus = !document.activeElement?.closest("dialog");
    if (decision.kind === "challenge") {
      const held = view.hand.filter((card) => rankOf(card) === view.rank).length;
      const pass = this.#button("Pass", "green", "B", () => this.#match.answer(["pass"]));
      const call = this.#button("Bluff!", "red", "C", () => this.#match.answer(["call"]));
      call.append(make("small", "", `You hold ${many(view.rank, held)}`));
      fill(this.#element, pass, call);
      if (mayTakeFocus) pass.focus({ preventScroll: true });
      return;
    }
    const pass = this.#button("Pass", "green narrow", "B", () => this.#match.answer([]));
    fill(this.#element, decision.least === 0 && pass, this.#play);
    this.#offerRanks(view.ranks);
    const isNaming = decision.kind === "name_rank";
    this.#hand.choose(isNaming ? view.chosen : this.#hand.chosen, isNaming);
    if (mayTakeFocus) this.#hand.focus();
  }

  withdraw() {
    if (!this.#asked) return;
    this.#asked = null;
    this.#guard(IDLE_GUARD_SECONDS);
    this.#hand.choose(this.#hand.chosen, false);
    byId("ranks").hidden = true;
    this.refresh();
  }

  /** Draws what stands there while nothing is asked. */
  refresh() {
    const [{ lobby }, match] = [this.#visit, this.#match];
    if (this.#asked || !lobby) return;
    if (match.intro.seat < 0) return seatWishButton(this.#element, this.#visit, lobby);
    const isIn = match.view !== null && !match.view.over && !match.view.out.includes(lobby.seat);
    patch(this.#element, isIn ? [match.passing] : [], (passing) =>
      this.#button(passing ? "Stop passing" : "Pass until my turn", "quiet", "N", () => {
        match.passing = !passing;
        this.refresh();
      }),
    );
  }

  /** @param {number[]} ranks */
  #offerRanks(ranks) {
    const choices = ranks.map((rank) => {
      const radio = make("input", { type: "radio", name: "rank", value: String(rank) });
      radio.onclick = () => {
        this.#picked = rank;
        this.#showChoice();
      };
      return make("label", "chip", named(radio, plural(rank)), index(rank));
    });
    fill(byId("ranks"), ...choices);
    byId("ranks").hidden = ranks.length < 2;
  }

  /** The rank picked; or else, to save a tap, the one that most of the chosen cards are. */
  #rank() {
    const ranks = this.#asked?.view.ranks ?? [];
    if (ranks.length === 1) return ranks[0] ?? 0;
    const copies = (/** @type {number} */ rank) =>
      this.#hand.chosen.filter((card) => rankOf(card) === rank).length;
    const [commonest = 0] = ranks.filter(copies).sort((a, b) => copies(b) - copies(a));
    return this.#picked || commonest;
  }

  #showChoice() {
    if (!this.#asked || this.#asked.decision.kind === "challenge") return;
    const [rank, count] = [this.#rank(), this.#hand.chosen.length];
    for (const radio of byId("ranks").querySelectorAll("input")) {
      radio.checked = radio.value === String(rank);
    }
    const lack = count ? "Pick a rank" : "Choose your cards";
    this.#play.disabled = !(rank && count);
    this.#play.textContent = this.#play.disabled ? lack : `Claim ${many(rank, count)}`;
  }

  #playChosen() {
    const rank = this.#rank();
    const isNaming = this.#asked?.decision.kind === "name_rank";
    this.#match.answer(isNaming ? [String(rank)] : this.#hand.chosen, rank);
  }

  /** @param {number} seconds */
  #guard(seconds) {
    this.#readyAt = now() + seconds;
  }

  /**
   * @param {string} label
   * @param {string} className
   * @param {string} key
   * @param {() => void} act
   */
  #button(label, className, key, act) {
    const made = button(label, className, () => now() >= this.#readyAt && act());
    made.setAttribute("aria-keyshortcuts", key);
    return made;
  }
}
